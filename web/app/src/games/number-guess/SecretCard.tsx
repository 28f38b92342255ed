import "./secret-card.css";
import { Avatar, seatColour, shellText } from "../kit";
import { Guesses } from "./Guesses";
import { NumberLine } from "./NumberLine";
import type { GuessProps } from "./Screen";
import { t } from "./text";
import { Tile } from "./Vaults";

/** The secret number of seat `owner`, and how far the other player's guesses have narrowed it. */
export function SecretCard({ room, match, you, seat, owner }: GuessProps & { owner: number }) {
  const { players, guesses, toMove } = match.view;
  const guesser = 1 - owner;
  const search = players[guesser];
  const { name, wins } = seat(owner);
  if (!search) return null;
  const caption =
    you === owner ? "secret.yours" : you === guesser && !match.outcome ? "secret.target" : "secret";
  return (
    <section
      class="guess-card panel"
      aria-label={t("secret.of", { name })}
      data-active={toMove === guesser && !match.outcome}
      data-own={you === owner}
      style={{ "--seat": seatColour(owner) }}
    >
      <header>
        <Avatar seat={seat(owner)} />
        <div class="guess-owner">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="muted">{shellText("seat.wins", { count: wins })}</p>
        </div>
        <p class="guess-secret">
          <span class="muted">{t(caption)}</span> <Tile owner={owner} player={players[owner]} />
        </p>
      </header>
      <NumberLine options={room.options} search={search} secret={players[owner]?.secret} />
      <div class="guess-history">
        <Guesses guesses={guesses.filter((guess) => guess.seat === guesser)} />
        <span class="muted">{search.count > 0 && t("guesses", { count: search.count })}</span>
      </div>
    </section>
  );
}
