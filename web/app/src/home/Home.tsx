import "./home.css";
import { listings } from "../games/registry";
import { guests } from "../site/guest";
import { useTitle } from "../site/hooks";
import { online } from "../site/hosting";
import { useStore } from "../site/store";
import { useLoad } from "../site/use-load";
import { explain, t } from "../text";
import { TopBar } from "../ui/TopBar";
import { GameCard } from "./GameCard";
import { JoinByCode } from "./JoinByCode";
import { Profile } from "./Profile";
import { YourGames } from "./YourGames";

export function Home() {
  const { value: games, error } = useLoad(listings, []);
  const [guest] = useStore(guests);
  useTitle(t("site.name"));
  return (
    <>
      <TopBar>{online && <Profile />}</TopBar>
      <main class="home">
        {guest && <YourGames key={guest.id} guest={guest} games={games ?? []} />}
        <div class="hero">
          <div>
            <h1>
              {t("home.headline")} <mark>{t(online ? "home.headlineEnd" : "solo.headlineEnd")}</mark>
            </h1>
            <p class="muted">{t(online ? "home.pitch" : "solo.pitch")}</p>
          </div>
          {online && <JoinByCode />}
        </div>
        <section class="shelf" aria-label={t("home.games")}>
          {games?.map((listing) => (
            <GameCard key={listing.info.id} {...listing} />
          ))}
        </section>
        <p class="problem" role="alert">
          {error ? explain(error) : null}
        </p>
      </main>
      <footer class="credits muted">
        <a href="https://game-icons.net" rel="noreferrer">
          {t("home.credit")}
        </a>
      </footer>
    </>
  );
}
