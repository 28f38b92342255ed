// A driver's `open` seats the players, and calls `onNews(seat, { turn, phase }, bytes)` for each message of the match.
import { openDuel } from "../duel/over-http.mjs";
import { each } from "../lib/loops.mjs";
import { connectUmpire, lendGuests } from "../lib/umpire-client.mjs";
import { request } from "../lib/wire.mjs";

const ROOMS = {
  resistance: { game: "resistance", options: { firstLeader: 0 } },
  world: { game: "duel-arena" },
};

export const FORMATS = ["binary", "json", "patches"];

/** Binary frames are the default, as in the TypeScript client. */
export async function open(port, game, seats, onNews, { format = "binary" } = {}) {
  const { guests, giveBack } = await lendGuests(port, seats);
  const { room } = await request(port, "/api/rooms", ROOMS[game], guests[0].token);
  const sockets = [],
    turns = [];
  for (let seat = 0; seat < seats; seat++) {
    await new Promise((seated) => {
      sockets[seat] = connectUmpire(port, room.id, guests[seat], {
        join: seat > 0,
        format,
        onFrame({ room, match }, bytes) {
          if (room?.you !== undefined) seated();
          turns[seat] = match?.turn ?? turns[seat];
          onNews(seat, match && { turn: match.turn, phase: match.view?.phase }, bytes);
        },
      });
    });
  }
  if (game === "resistance") sockets[0].command({ type: "start" });
  return {
    move: (seat, move) => sockets[seat].command({ type: "move", turn: turns[seat], move }),
    close() {
      for (const socket of sockets) socket.close();
      giveBack();
    },
  };
}

/** Opens an Arena Duel whose spectators each call `onMove` when they see a pick. */
export async function openAudience(port, spectatorCount, onMove) {
  const duel = await openDuel(port, (await lendGuests(port, 2)).guests);
  const sockets = [];
  await each(spectatorCount, () => {
    const subscribed = Promise.withResolvers();
    const onFrame = ({ room }) => (room ? subscribed.resolve() : onMove());
    sockets.push(connectUmpire(port, duel.room, undefined, { format: "binary", onFrame }));
    return subscribed.promise;
  });
  return {
    move: duel.pick,
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}
