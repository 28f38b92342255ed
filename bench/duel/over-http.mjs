import { newId } from "../lib/umpire-client.mjs";
import { request } from "../lib/wire.mjs";

export const QUICK_DUEL = { countdownMs: 0, pauseMs: 0, roundMs: 60_000 };

/** A duel over HTTP. `pick` makes the next pick. */
export async function openDuel(port, guests) {
  const { room } = await request(
    port,
    "/api/rooms",
    { game: "arena-duel", options: QUICK_DUEL },
    guests[0].token,
  );
  const command = (seat, fields) =>
    request(port, `/api/rooms/${room.id}/commands`, { id: newId(), ...fields }, guests[seat].token);
  let frame = await command(1, { type: "join" }),
    picks = 0;
  async function pick() {
    frame = await command(picks++ % 2, {
      type: "move",
      turn: frame.match.turn,
      move: { type: "pick", action: "defend" },
    });
  }
  return { room: room.id, match: frame.room.matchId, pick, leave: () => command(0, { type: "leave" }) };
}
