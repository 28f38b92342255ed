import { Glyph, Icon, useTimeLeft } from "../kit";
import { CARD_GLYPHS, GLYPHS } from "./glyphs";
import { getNextLeader, isMissionOpen, type Props } from "./selectors";
import { t } from "./text";

/** The rules that apply only now: two fails, the last proposal, and the countdown to a skip. */
export function Notes(props: Props) {
  const { view } = props.match;
  const isLastProposal =
    (view.phase === "propose" || view.phase === "vote") && view.rejections === view.plan.maxRejections - 1;
  return (
    <div class="res-notes">
      <SkipCountdown {...props} />
      <div role="status">
        {isLastProposal && (
          <p class="res-note" data-face="reject">
            <Glyph path={GLYPHS.reject} />
            {t("vote.last")}
          </p>
        )}
        {isMissionOpen(view) && view.failsNeeded > 1 && (
          <p class="res-note">
            <Glyph path={CARD_GLYPHS.fail} />
            {t("fails.needed")}
          </p>
        )}
      </div>
    </div>
  );
}

function SkipCountdown({ match, seat }: Props) {
  const timeLeftMs = useTimeLeft(match);
  const { phase } = match.view;
  if (timeLeftMs === null || phase === "accuse" || phase === "ended") return null;
  return (
    <p class="res-note" role="timer">
      <Icon name="clock" />
      {t(`skip.${phase}`, {
        seconds: Math.ceil(timeLeftMs / 1000),
        name: seat(getNextLeader(match.view)).name,
      })}
    </p>
  );
}
