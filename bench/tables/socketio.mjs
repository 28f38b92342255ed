import { randomUUID } from "node:crypto";
import { connectSocketIo, eventFrame } from "../lib/socketio-client.mjs";

export async function open(port, game, seats, onNews) {
  const room = randomUUID(),
    namespace = `/${game}`,
    sockets = [];
  for (let seat = 0; seat < seats; seat++) {
    sockets[seat] = await connectSocketIo(port, namespace, {
      onEvent: ([, data], bytes) => onNews(seat, data, bytes),
    });
    sockets[seat].send(eventFrame(namespace, "join", room));
  }
  return {
    move: (seat, move) => sockets[seat].send(eventFrame(namespace, "move", move)),
    close: () => {
      for (const socket of sockets) socket.close();
    },
  };
}
