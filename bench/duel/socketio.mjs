import { ACTIONS } from "../games/duel.mjs";
import { connectSocketIo, eventFrame } from "../lib/socketio-client.mjs";

const CREATE = eventFrame("/", "create");
const PICKS = Object.fromEntries(ACTIONS.map((action) => [action, eventFrame("/", "pick", action)]));

export async function open(port, on) {
  const started = [Promise.withResolvers(), Promise.withResolvers()];
  const sockets = await Promise.all(
    [0, 1].map((seat) =>
      connectSocketIo(port, "/", {
        onEvent([name, data]) {
          if (name === "locked") on.lockIn(seat, data);
          else if (name === "result") {
            on.result(seat, data.round, data.hp[0], data.hp[1]);
            if (data.winner !== null) on.end(seat, data.winner);
          } else if (name === "created") sockets[1].send(eventFrame("/", "join", data));
          else if (name === "start") started[seat].resolve();
        },
      }),
    ),
  );
  sockets[0].send(CREATE);
  await Promise.all(started.map(({ promise }) => promise));
  return {
    pick: (seat, action) => sockets[seat].send(PICKS[action]),
    close: () => {
      for (const socket of sockets) socket.close();
    },
  };
}
