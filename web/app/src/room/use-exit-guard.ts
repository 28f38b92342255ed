import { useEffect } from "preact/hooks";
import { setExitGuard } from "../site/route";
import { t } from "../text";
import { requestConfirmation } from "../ui/ConfirmDialog";
import { useSession } from "./session";

/** Asks before the player leaves the page, if the absence would forfeit a rated match or a stake. */
export function useExitGuard(): void {
  const { room, match, game, you } = useSession();
  const isPlaying = you !== null && match && !match.outcome;
  const isAtRisk = Boolean(
    isPlaying && (room.rated || (match.view !== undefined && game.isAtStake?.(match))),
  );
  useEffect(() => {
    if (!isAtRisk) return undefined;
    return setExitGuard(() =>
      requestConfirmation({
        title: t("exit.title"),
        text: t(room.rated ? "exit.rated" : "exit.staked"),
        confirmLabel: t("exit.confirm"),
      }),
    );
  }, [isAtRisk, room.rated]);
}
