import "./table.css";
import { Icon } from "../kit";
import type { Picker } from "./picker";
import type { ActiveReveal } from "./reveals";
import { computeRingPositions } from "./ring";
import { Seat } from "./Seat";
import { Stage } from "./Stage";
import { getWinningSide, listSeats, type Props } from "./selectors";
import { t } from "./text";

const ARROW_COUNT = 28;

export interface TableProps extends Props {
  reveal: ActiveReveal | undefined;
  picker: Picker | null;
}

/** The seats, clockwise in the order of leaders, around the stage. The stylesheet selects the orientation. */
export function Table(props: TableProps) {
  const { view } = props.match;
  const portrait = computeRingPositions(view.plan.players, "portrait");
  const landscape = computeRingPositions(view.plan.players, "landscape");
  return (
    <div class="res-table" data-crowded={view.plan.players > 8}>
      <div class="res-ring" data-side={getWinningSide(props.match) ?? undefined}>
        <div class="res-tabletop" aria-hidden="true">
          {Array.from({ length: ARROW_COUNT }, (_, index) => (
            <i key={index} style={{ offsetDistance: `${(100 * index) / ARROW_COUNT}%` }}>
              <Icon name="forward" />
            </i>
          ))}
        </div>
        <Stage {...props} />
        <ol aria-label={t("players")}>
          {listSeats(view).map((index) => (
            <li
              key={index}
              style={{
                "--portrait-x": portrait[index]?.x,
                "--portrait-y": portrait[index]?.y,
                "--landscape-x": landscape[index]?.x,
                "--landscape-y": landscape[index]?.y,
              }}
            >
              <Seat {...props} index={index} />
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
