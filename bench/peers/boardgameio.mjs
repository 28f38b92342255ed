// Arena Duel on boardgame.io: simultaneous stages, playerView, in-memory storage.
import { createRequire } from "node:module";
import { bothPicked, DEFAULT_ACTION, newDuel, pick, ROUND_MS, resolve } from "../games/duel.mjs";

const require = createRequire(import.meta.url); // its entry points are CommonJS folders
const { INVALID_MOVE } = require("boardgame.io/core");
const { Master } = require("boardgame.io/master");
const { ProcessGameConfig } = require("boardgame.io/internal");
const { Server, SocketIO } = require("boardgame.io/server");

function move({ G, playerID, events }, action) {
  if (!pick(G, Number(playerID), action)) return INVALID_MOVE;
  if (!bothPicked(G)) return;
  G.actions = resolve(G).actions;
  events.endTurn();
}

const game = ProcessGameConfig({
  name: "duel",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup: newDuel,
  turn: {
    activePlayers: { all: "selecting" },
    stages: {
      selecting: { moves: { pick: { move, client: false, redact: true, ignoreStaleStateID: true } } },
    },
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    picks: G.picks.map((action, seat) => (action === null || String(seat) === playerID ? action : "locked")),
  }),
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
});

// boardgame.io has no server timer and never drops a match. Both are added through its pub/sub
// extension point, which sees every update and is told when a match's last client has left.
const channels = new Map();
const pubSub = {
  subscribe(channel, deliver) {
    channels.set(channel, { deliver, timer: null, round: 1 });
  },

  publish(channel, payload) {
    const match = channels.get(channel);
    if (!match) return;
    const [matchID, data] = payload.args;
    if (payload.type === "matchData" && !match.timer && data.every((player) => player.isConnected)) {
      match.timer = setTimeout(timeOut, ROUND_MS, channel, matchID);
    } else if (payload.type === "update" && data.G.round !== match.round) {
      match.round = data.G.round;
      if (data.G.winner === null) match.timer?.refresh();
      else clearTimeout(match.timer);
    }
    match.deliver(payload);
  },

  unsubscribeAll(channel) {
    clearTimeout(channels.get(channel)?.timer);
    channels.delete(channel);
    setImmediate(() => server.db.wipe(channel.slice("MATCH-".length)));
  },
};

function timeOut(channel, matchID) {
  const master = new Master(game, server.db, {
    send() {},
    sendAll: (payload) => pubSub.publish(channel, payload),
  });
  transport.getMatchQueue(matchID).add(async () => {
    const { state } = server.db.fetch(matchID, { state: true });
    for (const playerID of ["0", "1"]) {
      if (state?.G.picks[playerID] !== null) continue;
      const action = { type: "MAKE_MOVE", payload: { type: "pick", args: [DEFAULT_ACTION], playerID } };
      await master.onUpdate(action, state._stateID, matchID, playerID);
    }
  });
}

const transport = new SocketIO({
  pubSub,
  socketOpts: { transports: ["websocket"], perMessageDeflate: false, pingInterval: 25_000 },
});
const server = Server({ games: [game], transport, origins: false });
// `port` goes straight to listen(); a bare number would bind every interface.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`listening ${appServer.address().port}`);
