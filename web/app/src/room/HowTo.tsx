import "./how-to.css";
import type { Game } from "../games/game";

export function HowTo({ game }: { game: Pick<Game, "howTo"> }) {
  return (
    <ol class="how-to">
      {game.howTo().map(({ Picture, text }) => (
        <li key={text}>
          <div class="how-to-picture" aria-hidden="true">
            <Picture />
          </div>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
