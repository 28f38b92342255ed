import { Clock, Icon, listOf } from "../kit";
import type { GuessProps } from "./Screen";
import { t } from "./text";

/** How long a full ring lasts. The server says how much of it is left. */
const CHOOSING_MS = 60_000;

/** The clock, what just happened and what to do now. */
export function Prompt(props: GuessProps) {
  const { room, match } = props;
  const { phase, pause } = match.view;
  const runningMs = phase === "choosing" ? CHOOSING_MS : room.options.turnSeconds * 1000;
  return (
    <div class="guess-prompt" data-yours={match.yourMove}>
      {pause ? <Icon name="pause" /> : <Clock key={match.turn} match={match} totalMs={runningMs} />}
      <p role="status">
        <b>{headline(props)}</b> <span>{detail(props)}</span>
      </p>
    </div>
  );
}

function headline({ match, you, seat }: GuessProps): string {
  const { pause, toMove } = match.view;
  if (pause) return t("prompt.paused", { names: listOf(pause.away.map((away) => seat(away).name)) });
  if (toMove != null)
    return toMove === you ? t("prompt.guess") : t("prompt.turn", { name: seat(toMove).name });
  if (you === null) return t("prompt.watch");
  return match.yourMove ? t("prompt.hide") : t("prompt.wait", { name: seat(1 - you).name });
}

function detail({ room, match, seat }: GuessProps): string {
  const { pause, guesses, phase } = match.view;
  if (pause?.keptMs != null) return t("detail.kept", { seconds: Math.ceil(pause.keptMs / 1000) });
  if (pause) return t("detail.paused");
  const last = guesses.at(-1);
  if (!last) return t(phase === "choosing" ? "detail.range" : "detail.first", room.options);
  return t(last.timedOut ? "detail.timedOut" : "detail.guessed", {
    name: seat(last.seat).name,
    number: last.number,
    answer: t(`was.${last.answer}`),
  });
}
