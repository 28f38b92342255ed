import "./confetti.css";
import { seatColour } from "../ui/Avatar";

const PIECES = 28;
/** Its multiples scatter evenly between 0 and 1, so no two pieces fall alike. */
const GOLDEN = 0.618;

/** One shower over the whole window. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, i) => (
        <i key={i} style={{ "--luck": (i * GOLDEN) % 1, background: seatColour(i) }} />
      ))}
    </div>
  );
}
