import "./duel.css";
import type { Clash, Move, Options, View } from "../../generated/arena-duel";
import { Clock, EndCard, type ScreenProps } from "../kit";
import { Arena } from "./Arena";
import { Controls } from "./Controls";
import { roundsResolved, useClash } from "./clash";
import { DamageTable } from "./DamageTable";
import { Health } from "./Health";
import { t } from "./text";

export type DuelProps = ScreenProps<View, Move, Options>;

export function Screen(props: DuelProps) {
  const { room, match, you, mode, seat } = props;
  const { view } = match;
  const clash = useClash(match);
  // Players find themselves on the left.
  const [left, right] = you === 1 ? [1, 0] : [0, 1];
  const over = match.outcome && !clash;
  const health = (side: number) => {
    const fighter = view.fighters[side];
    return fighter && <Health fighter={fighter} seat={seat(side)} yours={side === you} />;
  };
  return (
    <div class="duel">
      <div class="duel-frame">
        <div class="duel-stage">
          <Arena key={roundsResolved(match)} match={match} clash={clash} seats={[left, right]} />
          <div class="duel-hud">
            {health(left)}
            <div class="duel-round">
              {view.phase === "selecting" && match.timeLeftMs != null ? (
                <Clock key={view.round} match={match} totalMs={room.options.roundMs} />
              ) : (
                <span class="clock" aria-hidden="true">
                  {t("versus")}
                </span>
              )}
              <span class="tag">{t("round", { round: Math.max(1, view.round) })}</span>
              {mode !== "replay" && (
                <SeriesScore {...props} seats={[left, right]} isClashPlaying={clash !== null} />
              )}
            </div>
            {health(right)}
          </div>
          <p class="duel-prompt" role="status" data-yours={match.yourMove}>
            {!over && <span>{prompt(props, clash, right)}</span>}
            {clash && <span class="unseen">{report(props, clash)}</span>}
          </p>
        </div>
      </div>
      {over && <EndCard />}
      {!over && you !== null && mode === "live" && (
        <div class="duel-panel">
          <DamageTable highlighted={[left, right].map((side) => clash?.actions[side])} />
          <Controls {...props} you={you} />
        </div>
      )}
    </div>
  );
}

/** The wins of each of `seats` in this room. The last clash's winner is not counted until it has played. */
function SeriesScore({
  match,
  seat,
  seats,
  isClashPlaying,
}: DuelProps & { seats: number[]; isClashPlaying: boolean }) {
  const getWins = (side: number) =>
    seat(side).wins - Number(isClashPlaying && Boolean(match.outcome?.winners.includes(side)));
  return <span class="tag duel-score">{t("score", { score: seats.map(getWins).join("–") })}</span>;
}

function prompt({ match, you, mode, seat }: DuelProps, clash: Clash | null, rival: number) {
  if (match.yourMove) return t("prompt.pick");
  if (clash) return t.find(`clash.${clash.actions.toSorted().join(".")}`);
  if (match.view.phase === "countdown" || mode === "replay") return t("prompt.ready");
  return you === null ? t("prompt.watch") : t("prompt.wait", { name: seat(rival).name });
}

/** The clash in words, for those who can't see it. */
function report({ match, seat }: DuelProps, { actions, damage }: Clash): string {
  const lines = actions.map((action, side) =>
    t("clash", {
      name: seat(side).name,
      action: t(action),
      damage: damage[side] ?? 0,
      hp: match.view.fighters[side]?.hp ?? 0,
    }),
  );
  return lines.join(" ");
}
