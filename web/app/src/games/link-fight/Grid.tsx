import "./grid.css";
import { useId, useState } from "preact/hooks";
import type { Height, Plan } from "../../generated/link-fight";
import { Glyph } from "../kit";
import { MARKS } from "./marks";
import { Sprite } from "./Sprite";
import { t } from "./text";

export const HEIGHTS: Height[] = ["high", "mid", "low"];
export const ROUNDS = [1, 2, 3, 4, 5];

interface GridProps {
  seat: number;
  plan: Plan;
  /** Without it, the plan is only shown. */
  onChange?(plan: Plan): void;
}

export function Grid(props: GridProps) {
  return (
    <>
      <Half {...props} part="attacks" />
      <Half {...props} part="blocks" />
    </>
  );
}

/** A column of heights for each round, and a fighter who acts out the latest choice. */
function Half({ seat, plan, part, onChange }: GridProps & { part: "attacks" | "blocks" }) {
  const id = useId();
  const [latest, setLatest] = useState(0);
  const choose = (i: number, height: Height) => {
    setLatest(i);
    onChange?.({ ...plan, [part]: plan[part].with(i, height) });
  };
  return (
    <fieldset class="fight-grid" data-part={part} disabled={!onChange}>
      <legend>{t(part)}</legend>
      <Sprite
        seat={seat}
        pose={`${part === "attacks" ? "attack" : "block"}-${plan[part][latest] ?? "mid"}`}
      />
      {ROUNDS.map((round, i) => (
        <div key={round} role="radiogroup" aria-label={t(`${part}.round`, { round })}>
          <span aria-hidden="true">{t("round", { round })}</span>
          {HEIGHTS.map((height) => (
            <label key={height}>
              <input
                type="radio"
                name={`${id}-${round}`}
                checked={plan[part][i] === height}
                onChange={() => choose(i, height)}
              />
              {plan[part][i] === height && <Glyph path={MARKS[part]} />}
              {t(height)}
            </label>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
