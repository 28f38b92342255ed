import "./fighters.css";
import "./effects.css";
import type { Match } from "@umpire/client";
import { useMemo } from "preact/hooks";
import type { Clash, View } from "../../generated/arena-duel";
import { Glyph, Icon, play, sounds, useChange, useTimeLeft } from "../kit";
import { GLYPHS } from "./actions";
import { Colosseum } from "./Colosseum";
import { Gladiator } from "./Gladiator";
import { t } from "./text";

interface ArenaProps {
  match: Match<View>;
  clash: Clash | null;
}

/** The picture of the fight. Its animations start when it is mounted, so each round gets its own. */
export function Arena({ match, clash, seats }: ArenaProps & { seats: number[] }) {
  const backdrop = useMemo(() => <Colosseum />, []);
  const struck = clash?.damage.some((taken) => taken > 0) ?? false;
  return (
    <div class="duel-scene" data-struck={struck} data-heavy={clash?.actions.includes("special")}>
      {backdrop}
      {seats.map((seat, side) => (
        <Fighter key={seat} match={match} clash={clash} seat={seat} side={side === 0 ? "left" : "right"} />
      ))}
      {struck && <div class="duel-spark" />}
      {match.view.phase === "countdown" && <Countdown match={match} />}
      {clash && match.outcome?.reason === "knockout" && <p class="duel-shout late">{t("knockout")}</p>}
    </div>
  );
}

function Fighter({ match, clash, seat, side }: ArenaProps & { seat: number; side: string }) {
  const { view, outcome } = match;
  const fighter = view.fighters[seat];
  const action = clash?.actions[seat];
  const taken = clash?.damage[seat] ?? 0;
  const triumphant = !clash && outcome?.winners.includes(seat);
  return (
    <div
      class="duel-fighter"
      data-side={side}
      data-action={action}
      data-hurt={taken > 0}
      data-pose={fighter?.hp === 0 ? "down" : triumphant ? "cheer" : "stand"}
    >
      <svg viewBox="-90 -190 180 200" aria-hidden="true">
        <g class="step">
          <ellipse class="shadow" rx="48" ry="8" />
          <g class="fall">
            <g class="body">
              <Gladiator seat={seat} />
            </g>
          </g>
          <path class="guard" d="M50-150q56 70 0 146 28-74 0-146" />
          <path class="slash" d="M0-180q100 40 62 150 6-96-62-150" />
        </g>
      </svg>
      {action ? (
        <p class="duel-bubble" aria-hidden="true">
          <Glyph path={GLYPHS[action]} />
          {t(action)}
        </p>
      ) : (
        view.phase === "selecting" && <Intent locked={fighter?.locked ?? false} />
      )}
      {taken > 0 && (
        <p class="duel-damage" aria-hidden="true">
          −{taken}
        </p>
      )}
    </div>
  );
}

function Intent({ locked }: { locked: boolean }) {
  return locked ? (
    <p key="locked" class="duel-bubble locked">
      <Icon name="lock" />
      {t("locked")}
    </p>
  ) : (
    <p class="duel-bubble thinking" role="img" aria-label={t("choosing")}>
      <i />
      <i />
      <i />
    </p>
  );
}

function Countdown({ match }: { match: Match }) {
  const seconds = Math.ceil((useTimeLeft(match) ?? 0) / 1000);
  useChange(seconds, () => seconds > 0 && play(sounds.tick));
  if (seconds === 0) return null;
  return (
    <p key={seconds} class="duel-shout">
      {seconds}
    </p>
  );
}
