// Arena Duel on Umpire, through its public protocol.
import { DRAW, ROUND_MS } from "../games/duel.mjs";
import { connectUmpire, lendGuests } from "../lib/umpire-client.mjs";
import { request } from "../lib/wire.mjs";

const DUEL = { game: "arena-duel", options: { countdownMs: 0, pauseMs: 0, roundMs: ROUND_MS } };

function enter(port, room, guest, seat, on) {
  const started = Promise.withResolvers();
  let turn,
    round = 0,
    lockInDue = false;

  function onMatch(match) {
    const { view, outcome } = match;
    const resolved = round > 0 && (view.round > round || outcome);
    turn = match.turn;
    if (round === 0) started.resolve();
    // A server may fold the lock-in into the result when both picks share a commit.
    if (lockInDue && (resolved || view.fighters.some((fighter) => fighter.locked))) {
      lockInDue = false;
      on.lockIn(seat, view.fighters[0].locked ? 0 : 1);
    }
    const played = round;
    round = view.round;
    if (resolved) on.result(seat, played, view.fighters[0].hp, view.fighters[1].hp);
    if (outcome) on.end(seat, outcome.winners[0] ?? DRAW);
  }

  const socket = connectUmpire(port, room, guest, {
    join: seat === 1,
    onFrame: ({ match }) => match && onMatch(match),
  });
  return {
    started: started.promise,
    expectLockIn() {
      lockInDue = true;
    },
    pick: (action) => socket.command({ type: "move", turn, move: { type: "pick", action } }),
    close: socket.close,
  };
}

export async function open(port, on) {
  const { guests, giveBack } = await lendGuests(port, 2);
  const { room } = await request(port, "/api/rooms", DUEL, guests[0].token);
  const players = guests.map((guest, seat) => enter(port, room.id, guest, seat, on));
  await Promise.all(players.map((player) => player.started));
  let picks = 0;
  return {
    pick(seat, action) {
      if (picks++ % 2 === 0) for (const player of players) player.expectLockIn();
      players[seat].pick(action);
    },
    close() {
      for (const player of players) player.close();
      giveBack();
    },
  };
}
