import type { Answer, Attempt } from "../../generated/number-guess";
import { Icon } from "../kit";
import { t } from "./text";

const RECENT = 8;

export function Arrow({ answer }: { answer: Answer }) {
  return (
    <span class="guess-arrow" data-answer={answer}>
      <Icon name={answer === "correct" ? "check" : "send"} />
    </span>
  );
}

/** One player's latest guesses, newest first. Only the newest spells its answer out. */
export function Guesses({ guesses }: { guesses: Attempt[] }) {
  if (guesses.length === 0) return <p class="guess-recent muted">{t("guesses.none")}</p>;
  return (
    <ol class="guess-recent" aria-label={t("guesses.recent")}>
      {guesses
        .slice(-RECENT)
        .toReversed()
        .map(({ number, answer, timedOut }, age) => (
          <li key={number}>
            {timedOut && <Icon name="clock" />}
            {number} <Arrow answer={answer} />
            <span class={age === 0 ? undefined : "unseen"}>{t(answer)}</span>
          </li>
        ))}
    </ol>
  );
}
