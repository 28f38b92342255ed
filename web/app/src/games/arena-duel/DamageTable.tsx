import "./damage-table.css";
import type { Action } from "../../generated/arena-duel";
import { Glyph } from "../kit";
import { ACTIONS, DAMAGE_TAKEN, GLYPHS } from "./actions";
import { t } from "./text";

interface DamageTableProps {
  /** The viewer's action and the opponent's, whose cell is highlighted. */
  highlighted?: (Action | undefined)[];
}

/** The damage dealt and taken: a row for each action of the viewer, a column for each of the opponent. */
export function DamageTable({ highlighted = [] }: DamageTableProps) {
  return (
    <table class="duel-table">
      <caption>
        {t("table.title")} <b class="duel-dealt">{t("table.dealt")}</b>{" "}
        <b class="duel-taken">{t("table.taken")}</b>
      </caption>
      <thead>
        <tr>
          <th scope="col">{t("table.own")}</th>
          {ACTIONS.map((action) => (
            <th key={action} scope="col">
              {t("table.against", { action: t(action) })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ACTIONS.map((own) => (
          <tr key={own}>
            <th scope="row" data-action={own}>
              <Glyph path={GLYPHS[own]} /> {t(own)}
            </th>
            {ACTIONS.map((other) => {
              const [dealt, taken] = [DAMAGE_TAKEN[other][own], DAMAGE_TAKEN[own][other]];
              return (
                <td key={other} data-highlighted={own === highlighted[0] && other === highlighted[1]}>
                  <span aria-hidden="true">
                    <b class="duel-dealt">{dealt}</b>
                    <b class="duel-taken">{taken}</b>
                  </span>
                  <span class="unseen">{t("table.cell", { dealt, taken })}</span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
