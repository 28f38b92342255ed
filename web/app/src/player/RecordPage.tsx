import "./record.css";
import type { Standing, Welcome } from "@umpire/client";
import { type Listing, listings, titleOf } from "../games/registry";
import { asGuest, guests } from "../site/guest";
import { server } from "../site/server";
import { useStore } from "../site/store";
import { useLoad } from "../site/use-load";
import { t as shell } from "../text";
import { Poster } from "../ui/Poster";
import { Pending } from "../ui/Trouble";
import { Chart } from "./Chart";
import { Folio, NothingYet } from "./Folio";
import { History } from "./History";
import { t } from "./text";

const read = ({ id, token }: Welcome) =>
  Promise.all([listings(), server.career(id, token), server.pastMatches(id, token)]);

export function RecordPage() {
  const [guest] = useStore(guests);
  const { value, error } = useLoad(async () => guest && asGuest(read), [guest?.id]);
  if (guest && !value) return <Pending error={error} />;
  const [games = [], career, first] = value ?? [];
  return (
    <Folio tab="record">
      {career && first?.matches.length ? (
        <>
          <div class="standings">
            {games.map((listing) => {
              const standing = career.games.find(({ game }) => game === listing.info.id);
              return standing && <GameStanding key={standing.game} listing={listing} standing={standing} />;
            })}
          </div>
          <History games={games} first={first} />
        </>
      ) : (
        <NothingYet text={t("record.empty")} />
      )}
    </Folio>
  );
}

function GameStanding({ listing: { card }, standing }: { listing: Listing; standing: Standing }) {
  const { wins, losses, draws, rated, rating, chart, chartTimes, opponentsNeeded } = standing;
  return (
    <section class="standing panel" aria-label={titleOf(card)} style={{ "--accent": card.accent }}>
      <Poster card={card} />
      <h2>{titleOf(card)}</h2>
      <p class="standing-totals muted">
        {shell("seat.wins", { count: wins })} · {t("record.losses", { count: losses })} ·{" "}
        {t("record.draws", { count: draws })}
      </p>
      {rated > 0 && (
        <>
          <p class="standing-rating">
            <span class="label">{shell("rating.label")}</span> {rating}
          </p>
          <Chart ratings={chart} times={chartTimes} />
          {opponentsNeeded > 0 && (
            <p class="standing-note muted">
              <span class="tag">{t("provisional")}</span>{" "}
              {t("provisional.needed", { count: opponentsNeeded })}
            </p>
          )}
        </>
      )}
    </section>
  );
}
