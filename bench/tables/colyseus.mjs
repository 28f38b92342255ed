import { dataFrame, enterColyseus } from "../lib/colyseus-client.mjs";
import { DATA } from "../peers/colyseus-wire.mjs";

export async function open(port, game, seats, onNews) {
  const sockets = await enterColyseus(port, game, seats, (seat, _type, data, bytes) =>
    onNews(seat, data, bytes),
  );
  return {
    move: (seat, move) => sockets[seat].send(dataFrame(DATA, move)),
    close: () => {
      for (const socket of sockets) socket.close();
    },
  };
}

export async function openAudience(port, spectatorCount, onMove) {
  const table = await open(port, "audience", spectatorCount, onMove);
  return { move: () => table.move(0, { type: "pick", action: "defend" }), close: table.close };
}
