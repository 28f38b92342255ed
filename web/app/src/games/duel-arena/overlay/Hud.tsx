import "./hud.css";
import type { Bout, Duellist, MyDuel } from "../../../generated/duel-arena";
import { Glyph } from "../../kit";
import { GLYPHS, STYLES, styleOf } from "../glyphs";
import { leftToRight } from "../places";
import { t } from "../text";
import { FULL_HEALTH, healthColour, Meter } from "../ui/Meter";
import { PlayerName } from "../ui/PlayerName";
import { Sign } from "../ui/pictures";
import { useWorld } from "../world";

/** Both fighters' health and, in the viewer's own fight, its rules and the way out. */
export function Hud({ bout }: { bout: Bout }) {
  const { view, you } = useWorld();

  return (
    <section class="world-hud" aria-label={t("fight.title")}>
      <div class="world-fighters">
        {leftToRight(bout, you).map((fighter) => (
          <Fighter key={fighter.seat} fighter={fighter} />
        ))}
      </div>
      {view.duel && <Terms duel={view.duel} />}
    </section>
  );
}

function Fighter({ fighter: { seat, hp, style, protection } }: { fighter: Duellist }) {
  const name = useWorld().name(seat);
  return (
    <div class="world-fighter">
      <p>
        <PlayerName seat={seat} class="world-name" />
        <Badge glyph={STYLES[style]} label={t("fight.style", { style: t(`style.${style}`) })} />
        {protection && <Badge glyph={STYLES[styleOf(protection)]} label={t(`prayer.${protection}`)} holy />}
      </p>
      <Meter label={t("fight.health", { name })} value={hp} most={FULL_HEALTH} colour={healthColour(hp)} />
    </div>
  );
}

function Badge({ glyph, label, holy }: { glyph: string; label: string; holy?: boolean }) {
  return (
    <span class="world-badge" role="img" title={label} aria-label={label} data-holy={holy}>
      <Glyph path={glyph} />
    </span>
  );
}

function Terms({ duel }: { duel: MyDuel }) {
  const { open } = useWorld();
  const signs = [
    ...duel.rules.map((rule) => ({ of: { rule }, label: t(`rule.${rule}`) })),
    ...duel.bannedSlots.map((slot) => ({
      of: { slot },
      label: t("rules.banned", { slot: t(`slot.${slot}`) }),
    })),
  ];
  return (
    <div class="world-terms">
      <p>
        {signs.map(({ of, label }) => (
          <span key={label} role="img" title={label} aria-label={label}>
            <Sign of={of} />
          </span>
        ))}
      </p>
      {duel.state === "FIGHTING" && !duel.rules.includes("noForfeit") && (
        <button type="button" onClick={() => open({ type: "forfeit" })}>
          <Glyph path={GLYPHS.forfeit} />
          {t("forfeit.ask")}
        </button>
      )}
    </div>
  );
}
