import { connectSocketIo, eventFrame } from "../lib/socketio-client.mjs";
import { request } from "../lib/wire.mjs";

export async function open(port, on) {
  const { matchID } = await request(port, "/games/duel/create", { numPlayers: 2, unlisted: true });

  async function join(seat) {
    const playerID = String(seat);
    const { playerCredentials: credentials } = await request(port, `/games/duel/${matchID}/join`, {
      playerID,
      playerName: `p${seat}`,
    });
    const started = Promise.withResolvers();
    let round = 1,
      stateID = 0;
    const socket = await connectSocketIo(port, "/duel", {
      onEvent([name, , data]) {
        if (name === "matchData" && data.every((player) => player.isConnected)) started.resolve();
        if (name !== "update") return;
        const { G } = data;
        stateID = data._stateID;
        if (G.round === round) return on.lockIn(seat, G.picks[0] === null ? 1 : 0);
        round = G.round;
        on.result(seat, round - 1, G.hp[0], G.hp[1]);
        if (data.ctx.gameover) on.end(seat, data.ctx.gameover.winner);
      },
    });
    socket.send(eventFrame("/duel", "sync", matchID, playerID, credentials, 2));
    await started.promise;
    return {
      socket,
      pick(action) {
        const move = { type: "MAKE_MOVE", payload: { type: "pick", args: [action], playerID, credentials } };
        socket.send(eventFrame("/duel", "update", move, stateID, matchID, playerID));
      },
    };
  }

  const players = await Promise.all([join(0), join(1)]);
  return {
    pick: (seat, action) => players[seat].pick(action),
    close: () => {
      for (const { socket } of players) socket.close();
    },
  };
}
