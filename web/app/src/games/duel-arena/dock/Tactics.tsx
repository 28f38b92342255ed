import type { Me } from "../../../generated/duel-arena";
import { Switch } from "../../kit";
import { GLYPHS, keysOf, SPELLS, STANCES } from "../glyphs";
import { TICK_MS } from "../places";
import { figures, t } from "../text";
import { Act } from "../ui/Act";
import { useWorld } from "../world";

/** Stance and spell, and the attack that they add up to. */
export function Tactics({ me: { offence, condition } }: { me: Me }) {
  const { move } = useWorld();
  const boost = { melee: condition.meleeBoost, ranged: condition.rangedBoost, magic: 0 }[offence.style];
  return (
    <>
      <p class="row world-facts" role="status">
        <span class="tag bright">{t("tactics.maxHit", { hit: offence.maxHit })}</span>
        <span class="tag">{t("tactics.speed", { seconds: figures((offence.ticks * TICK_MS) / 1000) })}</span>
        <span class="tag">{t("tactics.range", { range: offence.range })}</span>
        {boost > 0 && <span class="tag">{t("tactics.boost", { boost })}</span>}
      </p>
      <fieldset>
        <legend class="world-note">{t(`stance.${offence.stance}.note`)}</legend>
        <div class="world-acts">
          {keysOf(STANCES).map((stance) => (
            <Act
              key={stance}
              glyph={STANCES[stance]}
              on={stance === offence.stance}
              onClick={() => move({ type: "setStance", stance })}
            >
              {t(`stance.${stance}`)}
            </Act>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend class="world-note">{t("tactics.spell")}</legend>
        <div class="world-acts world-spells">
          <Act glyph={GLYPHS.attack} on={!offence.spell} onClick={() => move({ type: "setSpell" })}>
            {t("slot.weapon")}
          </Act>
          {keysOf(SPELLS).map((spell) => (
            <Act
              key={spell}
              glyph={SPELLS[spell].glyph}
              tint={SPELLS[spell].colour}
              on={spell === offence.spell}
              onClick={() => move({ type: "setSpell", spell })}
            >
              {t(`spell.${spell}`)}
            </Act>
          ))}
        </div>
      </fieldset>
      <Switch
        label={t("tactics.retaliate")}
        hint={t("tactics.retaliateNote")}
        on={offence.autoRetaliate ?? true}
        onChange={(on) => move({ type: "setAutoRetaliate", on })}
      />
    </>
  );
}
