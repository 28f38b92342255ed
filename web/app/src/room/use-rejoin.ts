import { useEffect } from "preact/hooks";
import { findVisit } from "../site/visits";
import { useSession } from "./session";

/**
 * Seats a player again whom an open game removed while they were offline. It acts only when the connection
 * opens, so a seat that they give up in another tab or for another world stays vacated.
 */
export function useRejoin(): void {
  const { room, info, game, you, link, send } = useSession();
  useEffect(() => {
    const wasSeated = room.displaced || findVisit(room.id) !== undefined;
    const canJoin = info.seating === "open" && room.status === "playing" && !room.kicked && !game.Join;
    if (link === "live" && you === null && wasSeated && canJoin) void send({ type: "join" });
  }, [link]);
}
