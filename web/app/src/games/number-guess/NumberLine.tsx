import "./line.css";
import type { Guesser, Options } from "../../generated/number-guess";
import { t } from "./text";

/** With this many left or fewer, each is shown. */
const FEW = 6;

interface LineProps {
  options: Options;
  search: Guesser;
  secret: number | null | undefined;
}

/** The whole range with what is ruled out shaded, and under it the rest, magnified. */
export function NumberLine({ options: { min, max }, search: { low, high }, secret }: LineProps) {
  const at = (number: number) => `${(100 * (number - min)) / (max - min + 1)}%`;
  const count = high - low + 1;
  return (
    <div
      class="guess-line"
      role="img"
      aria-label={t("line", { low, high })}
      style={{ "--from": at(low), "--to": at(high + 1) }}
    >
      <div class="guess-track">
        <div class="guess-band" />
        {secret != null && <div class="guess-pin" style={{ left: at(secret + 0.5) }} />}
      </div>
      <div class="guess-funnel" />
      <div key={count} class="guess-rest" data-few={count <= FEW}>
        {count <= FEW ? (
          Array.from({ length: count }, (_, i) => <b key={i}>{low + i}</b>)
        ) : (
          <>
            <b>{low}</b>
            <span>{t("left", { count })}</span>
            <b>{high}</b>
          </>
        )}
      </div>
    </div>
  );
}
