import type { RoomConnection, Umpire } from "@umpire/client";
import { server } from "./server";

export type Connection = Pick<RoomConnection, "status" | "state" | "error" | "subscribe" | "send" | "close"> &
  Partial<Pick<RoomConnection, "hasOverdueCommand">>;

/** As much of a server as playing needs. Import it from `#rooms`, which with no server is `solo/rooms.ts`. */
export interface Rooms
  extends Pick<Umpire, "games" | "createGuest" | "createRoom" | "look" | "command" | "replay"> {
  connect(room: string, token?: string): Connection;
}

export const rooms: Rooms = server;
