import type { MyDuel } from "../../../generated/duel-arena";
import { keysOf, RULES } from "../glyphs";
import { t } from "../text";
import { Sign, SLOTS } from "../ui/pictures";
import { useWorld } from "../world";

/** A toggle that can't be used as things stand is dashed, and the server says why when it is pressed. */
export function Rules({ duel }: { duel: MyDuel }) {
  const { seat, move } = useWorld();
  const changed = duel.changes.map((change) =>
    change.type === "ruleChanged" ? change.rule : change.type === "banChanged" && change.slot,
  );
  return (
    <>
      <fieldset class="world-toggles world-rules" aria-label={t("step.RULES")}>
        {keysOf(RULES).map((rule) => (
          <button
            key={rule}
            type="button"
            aria-pressed={duel.rules.includes(rule)}
            data-blocked={duel.blockedRules.includes(rule)}
            data-changed={changed.includes(rule)}
            onClick={() => move({ type: "toggleRule", rule })}
          >
            <Sign of={{ rule }} on={duel.rules.includes(rule)} />
            <b>{t(`rule.${rule}`)}</b> <small>{t(`rule.${rule}.note`)}</small>
          </button>
        ))}
      </fieldset>
      <fieldset>
        <legend class="label">{t("rules.bans")}</legend>
        <div class="world-toggles world-bans">
          {SLOTS.map((slot) => (
            <button
              key={slot}
              type="button"
              aria-pressed={duel.bannedSlots.includes(slot)}
              data-blocked={duel.blockedSlots.includes(slot)}
              data-changed={changed.includes(slot)}
              onClick={() => move({ type: "toggleSlot", slot })}
            >
              <Sign of={{ slot }} on={duel.bannedSlots.includes(slot)} />
              {t(`slot.${slot}`)}
            </button>
          ))}
        </div>
      </fieldset>
      <p class="world-note muted">
        {t("rules.bansNote")} {duel.bannedSlots.includes("shield") && t("rules.twoHanded")}
      </p>
      {seat(duel.opponent).bot && <p class="world-note muted">{t("rules.partner")}</p>}
    </>
  );
}
