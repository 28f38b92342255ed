import type { Me, Prayer } from "../../../generated/duel-arena";
import { GLYPHS, keysOf, STYLES, styleOf } from "../glyphs";
import { t } from "../text";
import { Act } from "../ui/Act";
import { useWorld } from "../world";

interface PrayerActProps {
  me: Me;
  prayer: Prayer;
  shortcut?: string;
  children: string;
}

export function PrayerAct({ me, prayer, ...face }: PrayerActProps) {
  const { view, move } = useWorld();
  const isProtection = prayer.startsWith("protect");
  const styleGlyph = STYLES[styleOf(prayer)];
  const on = me.condition.prayers.includes(prayer);
  return (
    <Act
      {...face}
      glyph={isProtection ? styleGlyph : GLYPHS.empower}
      emblem={isProtection ? GLYPHS.protect : styleGlyph}
      label={t(`prayer.${prayer}`)}
      tint="var(--blue)"
      on={on}
      idle={
        view.duel?.state !== "FIGHTING" || view.duel.rules.includes("noPrayer") || !me.condition.prayerPoints
      }
      onClick={() => move({ type: "pray", prayer, on: !on })}
    />
  );
}

export function Prayers({ me }: { me: Me }) {
  return (
    <>
      {(["protect", "empower"] as const).map((kind) => (
        <fieldset key={kind}>
          <legend class="world-note">{t(`prayers.${kind}`)}</legend>
          <div class="world-acts">
            {keysOf(STYLES).map((style) => (
              <PrayerAct key={style} me={me} prayer={`${kind}-${style}`}>
                {t(`style.${style}`)}
              </PrayerAct>
            ))}
          </div>
        </fieldset>
      ))}
      <p class="world-note muted">{t("prayers.note")}</p>
    </>
  );
}
