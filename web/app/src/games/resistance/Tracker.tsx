import "./tracker.css";
import type { View } from "../../generated/resistance";
import { Glyph, Icon } from "../kit";
import { CARD_GLYPHS } from "./glyphs";
import { describeMission } from "./messages";
import { Skyline } from "./Skyline";
import { getResult } from "./selectors";
import { t } from "./text";

/** The five missions, and this one's rejections. */
export function Tracker({ view }: { view: View }) {
  const { plan, mission, missions, rejections } = view;
  return (
    <section class="res-tracker" aria-label={t("missions")}>
      <svg class="res-skyline" viewBox="0 0 320 160" preserveAspectRatio="none" aria-hidden="true">
        <Skyline />
      </svg>
      <ol>
        {plan.teamSizes.map((size, i) => {
          const report = missions[i];
          const needed = plan.failsNeeded[i] ?? 1;
          const fails = report?.fails ?? (needed > 1 ? needed : 0);
          return (
            <li
              key={i}
              data-face={report && getResult(report)}
              aria-current={!report && i + 1 === mission ? "step" : undefined}
            >
              <span class="res-medal" aria-hidden="true">
                {report ? <Glyph path={CARD_GLYPHS[getResult(report)]} /> : size}
                {!report && <Icon name="people" />}
              </span>
              {fails > 0 && (
                <small aria-hidden="true">
                  {report && <Glyph path={CARD_GLYPHS.fail} />}
                  {report ? fails : t("tag.needs", { count: fails })}
                </small>
              )}
              <span class="unseen">
                {report
                  ? describeMission(report, i + 1)
                  : t("mission.ahead", { number: i + 1, size, count: needed })}
              </span>
            </li>
          );
        })}
      </ol>
      <p class="res-rejections">
        {t("rejections")}
        <span role="img" aria-label={t("of", { count: rejections, total: plan.maxRejections })}>
          {Array.from({ length: plan.maxRejections }, (_, i) => (
            <i key={i} data-used={i < rejections}>
              {i < rejections && <Icon name="close" />}
            </i>
          ))}
        </span>
      </p>
    </section>
  );
}
