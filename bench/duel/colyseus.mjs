import { ACTIONS } from "../games/duel.mjs";
import { dataFrame, enterColyseus } from "../lib/colyseus-client.mjs";
import { LOCKED, PICK, RESULT, START } from "../peers/colyseus-wire.mjs";

const PICKS = Object.fromEntries(ACTIONS.map((action) => [action, dataFrame(PICK, action)]));

export async function open(port, on) {
  const started = [Promise.withResolvers(), Promise.withResolvers()];
  const sockets = await enterColyseus(port, "duel", 2, (seat, type, data) => {
    if (type === START) started[seat].resolve();
    else if (type === LOCKED) on.lockIn(seat, data);
    else if (type === RESULT) {
      on.result(seat, data.round, data.hp[0], data.hp[1]);
      if (data.winner !== null) on.end(seat, data.winner);
    }
  });
  await Promise.all(started.map(({ promise }) => promise));
  return {
    pick: (seat, action) => sockets[seat].send(PICKS[action]),
    close: () => {
      for (const socket of sockets) socket.close();
    },
  };
}
