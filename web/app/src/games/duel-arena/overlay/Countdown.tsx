import "./countdown.css";
import type { Bout } from "../../../generated/duel-arena";
import { leftToRight } from "../places";
import { t } from "../text";
import { PlayerName } from "../ui/PlayerName";
import { Portrait } from "../ui/pictures";
import { useWorld } from "../world";

/** FIGHT stays up for this many ticks, and takes no tap. */
const CALL_TICKS = 2;

export function Countdown({ bout }: { bout: Bout }) {
  const { you } = useWorld();
  const count = bout.countdown ?? 0;
  const shown = count > 0 || (bout.state === "FIGHTING" && bout.tick < CALL_TICKS);
  return (
    <div class="world-countdown" role="alert" data-count={shown ? count : undefined}>
      {shown && <strong key={count}>{count || t("fight.go")}</strong>}
      {count > 0 && (
        <div aria-hidden="true">
          {leftToRight(bout, you).map(({ seat }, side) => (
            <p key={seat}>
              <Portrait seat={seat} mirrored={side === 1} />
              <PlayerName seat={seat} class="clip" />
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
