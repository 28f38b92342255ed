import "./health.css";
import type { SeatPart } from "@umpire/client";
import type { Fighter } from "../../generated/arena-duel";
import { Glyph, Icon, seatColour, shellText } from "../kit";
import { GLYPHS } from "./actions";
import { t } from "./text";

const FULL = 100;
const PIPS = [2, 1, 0];

/** A fighter's name, health, and how far their Special has recharged. */
export function Health({ fighter, seat, yours }: { fighter: Fighter; seat: SeatPart; yours: boolean }) {
  const { hp, cooldown } = fighter;
  return (
    <div class="duel-health" style={{ "--seat": seatColour(seat.seat), "--hp": `${hp}%` }}>
      <p class="duel-name">
        <bdi>{seat.name}</bdi> {yours && <span class="tag bright">{shellText("seat.you")}</span>}
        {!seat.online && !seat.bot && <Icon name="offline" />}
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: <meter> can't show the trail of a hit */}
      <div
        class="duel-bar"
        role="meter"
        aria-label={t("health", { name: seat.name })}
        aria-valuemin={0}
        aria-valuemax={FULL}
        aria-valuenow={hp}
      />
      <div class="duel-stats">
        <b aria-hidden="true" style={{ "--count": hp }} />
        <span
          class="duel-pips"
          role="img"
          aria-label={cooldown > 0 ? t("special.wait", { count: cooldown }) : t("special.ready")}
          data-ready={cooldown === 0}
        >
          <Glyph path={GLYPHS.special} />
          {PIPS.map((barred) => (
            <i key={barred} data-lit={cooldown <= barred} />
          ))}
        </span>
      </div>
    </div>
  );
}
