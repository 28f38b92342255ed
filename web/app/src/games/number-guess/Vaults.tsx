import padlock from "game-icon:padlock";
import type { Guesser } from "../../generated/number-guess";
import { Avatar, Glyph, Icon, seatColour, shellText } from "../kit";
import type { GuessProps } from "./Screen";
import { t } from "./text";

/** The two numbers being hidden. */
export function Vaults({ match, seat, seats }: GuessProps & { seats: number[] }) {
  return seats.map((owner) => {
    const player = match.view.players[owner];
    return (
      <section key={owner} class="guess-vault panel">
        <Tile owner={owner} player={player} />
        <h2>
          <Avatar seat={seat(owner)} />
          <bdi>{seat(owner).name}</bdi>
        </h2>
        <div class="row">
          <p class={player?.locked ? "tag bright" : "tag"}>
            {player?.locked && <Icon name="check" />}
            {t(player?.locked ? "locked" : "choosing")}
          </p>
          <p class="muted">{shellText("seat.wins", { count: seat(owner).wins })}</p>
        </div>
      </section>
    );
  });
}

/** A player's number in their colour: its digits for those who know it, and else a padlock. */
export function Tile({ owner, player }: { owner: number; player: Guesser | undefined }) {
  const known = player?.secret != null;
  return (
    <b
      key={`${known} ${player?.locked}`}
      class="guess-tile"
      data-locked={player?.locked}
      style={{ "--seat": seatColour(owner) }}
    >
      {player?.secret ?? (player?.locked ? <Glyph path={padlock} /> : <span aria-hidden="true">?</span>)}
      {!known && <span class="unseen">{t("hidden")}</span>}
    </b>
  );
}
