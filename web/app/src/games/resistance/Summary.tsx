import { Glyph } from "../kit";
import { CARD_GLYPHS } from "./glyphs";
import { describeMission, formatNames } from "./messages";
import { getResult, type Props } from "./selectors";
import { t } from "./text";

/** Who went on each mission, and how it ended. */
export function Summary(props: Props) {
  return (
    <ol class="res-summary" aria-label={t("missions")}>
      {props.match.view.missions.map((report, i) => (
        <li key={i}>
          <span data-face={getResult(report)}>
            <Glyph path={CARD_GLYPHS[getResult(report)]} />
          </span>
          <p>
            <b>{describeMission(report, i + 1)}</b>
            <span class="muted">{formatNames(props, report.team)}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}
