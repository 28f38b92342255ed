import type { ComponentChildren } from "preact";
import type { Blow } from "../../generated/link-fight";
import { Glyph, seatColour } from "../kit";
import { ROUNDS } from "./Grid";
import { MARKS } from "./marks";
import type { FightProps } from "./Screen";
import { t } from "./text";

interface ScorecardProps extends Pick<FightProps, "seat"> {
  blows: Blow[];
  children?: ComponentChildren;
}

/** Each fighter's strikes so far: the height, and whether it hit. */
export function Scorecard({ blows, seat, children }: ScorecardProps) {
  return (
    <div class="fight-card panel">
      <table aria-label={t("card")}>
        <thead>
          <tr>
            {ROUNDS.map((round) => (
              <th key={round} scope="col">
                {t("round", { round })}
              </th>
            ))}
          </tr>
        </thead>
        {[0, 1].map((side) => (
          <tbody key={side} style={{ "--seat": seatColour(side) }}>
            <tr>
              <th scope="rowgroup" colSpan={ROUNDS.length}>
                <bdi>{seat(side).name}</bdi>
              </th>
            </tr>
            <tr>
              {ROUNDS.map((round) => (
                <Strike
                  key={round}
                  blow={blows.find((blow) => blow.round === round && blow.attacker === side)}
                />
              ))}
            </tr>
          </tbody>
        ))}
      </table>
      {children}
    </div>
  );
}

function Strike({ blow }: { blow: Blow | undefined }) {
  if (!blow) return <td />;
  return (
    <td data-part={blow.hit ? "attacks" : "blocks"}>
      <Glyph path={blow.hit ? MARKS.attacks : MARKS.blocks} />
      {t(blow.attack)} <span class="unseen">{t(blow.hit ? "call.hit" : "call.blocked")}</span>
    </td>
  );
}
