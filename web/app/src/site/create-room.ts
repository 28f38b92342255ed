import type { GameInfo, NewRoom } from "@umpire/client";
import { rooms } from "#rooms";
import { asGuest } from "./guest";

export type Opening = Pick<NewRoom, "options" | "move">;

/** Makes a room and gives its id. With a `botLevel`, bots fill the seats that it needs, and play begins. */
export function createRoom(game: GameInfo, opening: Opening = {}, botLevel?: string): Promise<string> {
  return asGuest(async ({ token }) => {
    let { room } = await rooms.createRoom({ game: game.id, ...opening }, token);
    if (botLevel === undefined) return room.id;
    for (let seated = 1; seated < Math.max(2, game.minSeats); seated++) {
      ({ room } = await rooms.command(room.id, { type: "addBot", level: botLevel }, token));
    }
    if (room.status === "lobby") await rooms.command(room.id, { type: "start" }, token);
    return room.id;
  });
}
