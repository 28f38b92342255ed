import type { SeatPart } from "@umpire/client";
import { t } from "../text";
import { Button } from "../ui/Button";
import { requestConfirmation } from "../ui/ConfirmDialog";
import { useSession } from "./session";

/** The command names the player, since someone else may have `seat` by the time it arrives. */
export function KickButton({ seat }: { seat: SeatPart }) {
  const { room, send } = useSession();
  const label = t("seat.kick", { name: seat.name });
  const getWarning = () => {
    if (seat.bot) return t("seat.kickBot");
    return t(room.actingHost ? "seat.kickAsActingHost" : "seat.kickWarning");
  };
  const kickPlayer = async () => {
    if (await requestConfirmation({ title: label, text: getWarning(), confirmLabel: t("seat.kickSure") })) {
      await send({ type: "kick", seat: seat.seat, player: seat.player ?? null });
    }
  };
  return <Button kind="quiet" icon="close" label={label} onClick={kickPlayer} />;
}
