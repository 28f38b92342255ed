import "./guess.css";
import type { Move, Options, View } from "../../generated/number-guess";
import { EndCard, play, type ScreenProps, type Sound, useChange } from "../kit";
import { Keypad } from "./Keypad";
import { Prompt } from "./Prompt";
import { SecretCard } from "./SecretCard";
import { Tally } from "./Tally";
import { Vaults } from "./Vaults";

export type GuessProps = ScreenProps<View, Move, Options>;

const slide = (hz: number, toHz: number): Sound => ({ tones: [{ hz, toHz, ms: 220 }] });
const ANSWER_SOUNDS = { higher: slide(392, 784), lower: slide(784, 392), correct: slide(1047, 1047) };

export function Screen(props: GuessProps) {
  const { match, you, mode } = props;
  const { phase, guesses, players } = match.view;
  // Players find themselves first.
  const seats = you === 1 ? [1, 0] : [0, 1];
  useChange(players.map(({ count }) => count).join(), () => {
    const last = guesses.at(-1);
    if (last) play(ANSWER_SOUNDS[last.answer]);
  });
  return (
    <div class="guess" data-mode={mode}>
      {!match.outcome && <Prompt {...props} />}
      <div class="guess-boards">
        {phase === "choosing" ? (
          <Vaults {...props} seats={seats} />
        ) : (
          seats.map((owner) => <SecretCard key={owner} {...props} owner={owner} />)
        )}
      </div>
      {!match.outcome && you !== null && mode === "live" && <Keypad {...props} you={you} />}
      <EndCard>
        <Tally {...props} seats={seats} />
      </EndCard>
    </div>
  );
}
