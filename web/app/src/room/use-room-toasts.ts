import type { Room, SeatPart } from "@umpire/client";
import { useChange, useDebounced } from "../site/hooks";
import { t } from "../text";
import { toast } from "../ui/Toasts";
import { HOST_CHANGE_DELAY_MS, useSession } from "./session";

/** Announces departures, returns, kicks, replacements by a bot, and a change of host. */
export function useRoomToasts(): void {
  const { room, you, link, info, game } = useSession();
  useChange(link, (now, before) => now === "live" && before === "reconnecting" && toast(t("link.back")));
  useChange(room, (_, previousRoom) => {
    if (link !== "live") return;
    for (const seat of previousRoom.seats) {
      if (!seat.player || seat.seat === previousRoom.you) continue;
      const isFollowed = info.seating === "fixed" && previousRoom.status !== "lobby";
      const text = describeSeatChange(seat, room, isFollowed);
      if (text) toast(text);
    }
  });
  const host = room.seats.find(({ seat }) => seat === room.host);
  useChange(useDebounced(host?.player, HOST_CHANGE_DELAY_MS), () => {
    if (!host || game.correspondence) return;
    if (host.seat !== you) toast(t("host.changed", { name: host.name }));
    // Between matches an acting host has a permanent notice instead.
    else if (!room.actingHost) toast(t("host.you"));
    else if (room.status === "playing") toast(t("host.acting"));
  });
}

/** Unless `isFollowed`, only a kick is described, since the screen shows who comes and goes. */
function describeSeatChange(previous: SeatPart, room: Room, isFollowed: boolean): string | undefined {
  const { player, name } = previous;
  const current = room.seats.find((seat) => seat.player === player);
  if (current)
    return isFollowed && current.online && !previous.online ? t("link.returned", { name }) : undefined;
  const isReplaced =
    room.status !== "lobby" && room.seats.some(({ seat, bot }) => bot && seat === previous.seat);
  if (room.lastKicked === player) return t(isReplaced ? "seat.kickedForBot" : "seat.kicked", { name });
  return isFollowed ? t(isReplaced ? "seat.replaced" : "link.left", { name }) : undefined;
}
