import "./controls.css";
import { useState } from "preact/hooks";
import type { Action } from "../../generated/arena-duel";
import { Glyph, Icon, play, sounds, useKeys } from "../kit";
import { ACTIONS, GLYPHS } from "./actions";
import type { DuelProps } from "./Screen";
import { t } from "./text";

/** The three moves. They are never `disabled`, which would drop a keyboard's focus every round. */
export function Controls({ match, you, move }: DuelProps & { you: number }) {
  const [sent, setSent] = useState<{ turn: number; action: Action } | null>(null);
  const picked = match.view.mine ?? (match.yourMove && sent?.turn === match.turn ? sent.action : null);
  const cooldown = match.view.fighters[you]?.cooldown ?? 0;
  const resting = (action: Action) => action === "special" && cooldown > 0;
  const open = (action: Action) => match.yourMove && !picked && !resting(action);
  const pick = async (action: Action) => {
    if (!open(action)) return;
    setSent({ turn: match.turn, action });
    play(sounds.tap);
    if (!(await move({ type: "pick", action }))) setSent(null);
  };
  useKeys(Object.fromEntries(ACTIONS.map((action, i) => [i + 1, () => pick(action)])));
  return (
    <fieldset class="duel-controls" aria-label={t("moves")}>
      {ACTIONS.map((action, i) => (
        <button
          key={action}
          type="button"
          data-action={action}
          aria-pressed={picked === action}
          aria-disabled={!open(action)}
          aria-keyshortcuts={String(i + 1)}
          onClick={() => pick(action)}
        >
          <span class="duel-key" aria-hidden="true">
            {picked === action ? <Icon name="check" /> : i + 1}
          </span>
          <Glyph path={GLYPHS[action]} />
          <b>{t(action)}</b>
          <small>{resting(action) ? t("special.wait", { count: cooldown }) : t(`${action}.hint`)}</small>
        </button>
      ))}
    </fieldset>
  );
}
