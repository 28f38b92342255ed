import type { Me, Rule } from "../../../generated/duel-arena";
import { GLYPHS, keysOf, STYLES } from "../glyphs";
import { t } from "../text";
import { Act } from "../ui/Act";
import { FULL_HEALTH, healthColour, Meter } from "../ui/Meter";
import { useWorld } from "../world";
import { PrayerAct } from "./Prayers";

const FULL_PRAYER = 99;
const FULL_ENERGY = 100;

/** All that a fighter needs each moment, under one thumb or one hand. */
export function Hotbar({ me }: { me: Me }) {
  const { view, item, move } = useWorld();
  const { condition, offence, inventory } = me;
  const rules = view.duel?.rules ?? [];
  const meals = inventory.flatMap((stack, slot) => (stack && item(stack.item).type === "food" ? [slot] : []));
  const meal = meals.at(-1);
  const live = view.duel?.state === "FIGHTING";
  const cost = offence.specialCost;
  const activeEmpowerment = condition.prayers.find((prayer) => prayer.startsWith("empower"));
  const noSpecial = whyNoSpecial(me, rules);
  return (
    <section class="world-hotbar" aria-label={t("fight.controls")}>
      <div class="world-acts">
        <Meter
          label={t("meter.health")}
          glyph={GLYPHS.health}
          value={me.hp}
          most={FULL_HEALTH}
          colour={healthColour(me.hp)}
        />
        <Meter
          label={t("meter.prayer")}
          glyph={GLYPHS.prayer}
          value={condition.prayerPoints}
          most={FULL_PRAYER}
          colour="var(--blue)"
        />
        <Meter
          label={t("meter.special")}
          glyph={GLYPHS.special}
          value={condition.specialEnergy}
          most={FULL_ENERGY}
          colour="var(--yellow)"
        />
      </div>
      <div class="world-hotkeys">
        <Act
          glyph={GLYPHS.attack}
          shortcut="A"
          tint="var(--red)"
          on={live && condition.attacking}
          idle={!live || !!offence.barred}
          onClick={() => move({ type: "attack" })}
        >
          {t("fight.attack")}
        </Act>
        <Act
          glyph={GLYPHS.special}
          shortcut="S"
          on={condition.specialArmed}
          badge={cost ?? undefined}
          idle={!live || !!noSpecial}
          onClick={() => move({ type: "armSpecial", on: !condition.specialArmed })}
        >
          {t("fight.special")}
        </Act>
        <Act
          glyph={GLYPHS.eat}
          shortcut="E"
          badge={meals.length}
          idle={!live || meal === undefined || condition.eating || rules.includes("noFood")}
          onClick={() => meal !== undefined && move({ type: "use", slot: meal })}
        >
          {t("fight.eat")}
        </Act>
        <fieldset class="world-acts world-wards">
          <legend>{t("fight.protect")}</legend>
          {keysOf(STYLES).map((style, i) => (
            <PrayerAct key={style} me={me} prayer={`protect-${style}`} shortcut={`${i + 1}`}>
              {t(`style.${style}`)}
            </PrayerAct>
          ))}
        </fieldset>
        <PrayerAct me={me} prayer={activeEmpowerment ?? `empower-${offence.style}`} shortcut="4">
          {t("fight.empower")}
        </PrayerAct>
      </div>
      <p class="world-why muted">{noSpecial}</p>
    </section>
  );
}

function whyNoSpecial({ offence, condition }: Me, rules: Rule[]): string | undefined {
  if (rules.includes("noSpecialAttack")) return t("rule.noSpecialAttack");
  if (offence.specialCost == null) return t("error.NO_SPECIAL_ATTACK");
  return offence.specialCost > condition.specialEnergy ? t("error.NO_SPECIAL_ENERGY") : undefined;
}
