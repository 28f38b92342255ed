import { useState } from "preact/hooks";
import { online } from "../site/hosting";
import { go, paths } from "../site/route";
import { forgetVisit } from "../site/visits";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { requestConfirmation } from "../ui/ConfirmDialog";
import { Dialog } from "../ui/Dialog";
import { Invite } from "./Invite";
import { Seats } from "./Seats";
import { useSession } from "./session";

/** What the lobby shows of the room itself, kept within reach during a match. */
export function RoomMenu() {
  const { match } = useSession();
  const [open, setOpen] = useState(false);
  if (!match) return null;
  const title = t(online ? "room.menu" : "seat.players");
  return (
    <>
      <Button kind="quiet" icon="people" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {online && <Invite />}
          <Seats />
          <LockSwitch />
          <LeaveButton />
        </Dialog>
      )}
    </>
  );
}

export function LockSwitch() {
  const { room, isHost, send } = useSession();
  if (!isHost || !online) return null;
  return (
    <Switch
      label={t("room.lock")}
      hint={t("room.lockHint")}
      on={room.locked}
      onChange={(locked) => send({ type: "configure", locked })}
    />
  );
}

export function LeaveButton() {
  const { room, match, game, you, send } = useSession();
  if (you === null) return null;
  const leaveRoom = async () => {
    const isPlaying = room.status === "playing";
    const isAtStake = isPlaying && match?.view !== undefined && game.isAtStake?.(match);
    const isConfirmed = await requestConfirmation({
      title: t("room.leave"),
      text: t(isAtStake ? "room.leaveStaked" : isPlaying ? "room.leavePlaying" : "room.leaveIdle"),
      confirmLabel: t(room.rated && isPlaying ? "room.leaveRated" : "room.leaveSure"),
    });
    if (!isConfirmed) return;
    await send({ type: "leave" });
    forgetVisit(room.id);
    go(paths.home);
  };
  return (
    <Button kind="quiet" icon="leave" onClick={leaveRoom}>
      {t("room.leave")}
    </Button>
  );
}
