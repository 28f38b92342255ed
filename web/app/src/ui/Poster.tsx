import "./poster.css";
import type { Card } from "../games/game";

/** A game's picture, filling the box that its parent gives it. */
export function Poster({ card }: { card: Card }) {
  return (
    <svg
      class="poster"
      viewBox="0 0 320 160"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      style={{ background: card.accent }}
    >
      <card.Art />
    </svg>
  );
}
