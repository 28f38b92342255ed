import "./keypad.css";
import { useRef, useState } from "preact/hooks";
import { Button, Glyph, play, sounds, useChange, useKeys } from "../kit";
import type { GuessProps } from "./Screen";
import { t } from "./text";

const BACKSPACE =
  "M170 96h290q32 0 32 32v256q0 32-32 32H170L20 256zM254 166l-30 30 60 60-60 60 30 30 60-60 60 60 30-30-60-60 60-60-30-30-60 60z";
const DIGITS = [..."1234567890"];

/** What was typed or pasted, as up to four plain digits. */
export const digitsOf = (text: string): string =>
  text.normalize("NFKC").replace(/\D/g, "").replace(/^0+/, "").slice(0, 4);

/** Takes a lock or a guess. A player may type ahead while it is the other's turn. */
export function Keypad({ match, you, move }: GuessProps & { you: number }) {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { phase, players, guesses } = match.view;
  const type = phase === "choosing" ? "lock" : "guess";
  const ready = match.yourMove && typed !== "";
  const sent = useRef(false);
  // When the clock moves for the player, half a number must not wait for their next turn.
  useChange(players[you]?.locked, () => sent.current || setTyped(""));
  const last = guesses.findLast((guess) => guess.seat === you);
  useChange(players[you]?.count, () => last?.timedOut && setTyped(""));

  const add = (digit: string) => setTyped((before) => digitsOf(before + digit));
  const erase = () => setTyped((before) => before.slice(0, -1));
  const tap = (edit: () => void) => (event: MouseEvent) => {
    // A pointer's click focuses the button, which Enter would press again. A keyboard's click has detail 0.
    if (event.detail > 0) field.current?.focus({ preventScroll: true });
    play(sounds.tap);
    edit();
  };
  // From then on the field has the keyboard, so Enter submits.
  const press = (edit: () => void) => () => {
    field.current?.focus();
    edit();
  };
  useKeys({
    ...Object.fromEntries(DIGITS.map((digit) => [digit, press(() => add(digit))])),
    Backspace: press(erase),
  });
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (!ready) return;
    setTyped("");
    sent.current = true;
    sent.current = await move({ type, number: Number(typed) });
  };
  return (
    <form class="guess-keypad" onSubmit={submit}>
      <div class="guess-entry">
        <input
          ref={field}
          class="field"
          inputMode="none"
          autocomplete="off"
          aria-label={t(`entry.${type}`)}
          placeholder={`${players[you]?.low}–${players[you]?.high}`}
          value={typed}
          onInput={({ currentTarget }) => {
            currentTarget.value = digitsOf(currentTarget.value);
            setTyped(currentTarget.value);
          }}
        />
        <Button kind="quiet" label={t("erase")} onClick={tap(erase)}>
          <Glyph path={BACKSPACE} />
        </Button>
      </div>
      <div class="guess-digits">
        {DIGITS.map((digit) => (
          <Button key={digit} onClick={tap(() => add(digit))}>
            {digit}
          </Button>
        ))}
      </div>
      <Button kind="primary" type="submit" icon={type === "lock" ? "lock" : undefined} aria-disabled={!ready}>
        {t(type)}
      </Button>
    </form>
  );
}
