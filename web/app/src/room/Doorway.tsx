import "./doorway.css";
import type { ComponentChildren } from "preact";
import { type LoadedGame, titleOf } from "../games/registry";
import { t } from "../text";
import { Poster } from "../ui/Poster";
import { TopBar } from "../ui/TopBar";
import { HowTo } from "./HowTo";

interface DoorwayProps extends Pick<LoadedGame, "card" | "game"> {
  greeting: string;
  children: ComponentChildren;
}

/** The page before a seat: what the game is, how it is played, and the way in. */
export function Doorway({ card, game, greeting, children }: DoorwayProps) {
  return (
    <>
      <TopBar />
      <main class="doorway" style={{ "--accent": card.accent }}>
        <section class="panel boxed">
          <Poster card={card} />
          <div class="stack">
            <div>
              <h1>{titleOf(card)}</h1>
              <p class="muted">{greeting}</p>
            </div>
            {children}
          </div>
        </section>
        <section class="stack">
          <h2>{t("room.help")}</h2>
          <HowTo game={game} />
        </section>
      </main>
    </>
  );
}
