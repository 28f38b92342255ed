// The loads of the games of many players. `target` is a running server, from lib/process.mjs.
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS, TEAM_SIZES } from "../games/resistance.mjs";
import { LOBBY, TICK_MS } from "../games/world.mjs";
import { closedLoop, timed } from "../lib/loops.mjs";
import { fail, meter } from "../lib/process.mjs";
import { median } from "../lib/report.mjs";

const seats = (count) => Array.from({ length: count }, (_, seat) => seat);
const random = (count) => Math.floor(Math.random() * count);

/** Three missions succeed, each after one rejected team. Each step is its moves, and the phase that must follow. */
const SCRIPT = TEAM_SIZES.slice(0, 3).flatMap((size, mission) => {
  const propose = (leader) => [[[leader, { type: "propose", team: seats(size) }]], "vote"];
  const votes = (approve) => seats(PLAYERS).map((seat) => [seat, { type: "vote", approve }]);
  const cards = seats(size).map((seat) => [seat, { type: "mission", card: "success" }]);
  return [
    propose(2 * mission),
    [votes(false), "propose"],
    propose(2 * mission + 1),
    [votes(true), "mission"],
    [cards, mission === 2 ? "ended" : "propose"],
  ];
});

/** Whole matches. `together` sends a step's moves at once; otherwise each waits until all saw the last. */
export const resistance = (together, options) => (target, time) =>
  closedLoop(target, 40, time, async (count) => {
    let expected;
    /** Resolves when every seat has had news that passes the test. */
    const allSee = (test) =>
      new Promise((resolve) => {
        expected = { test, resolve, missing: new Set(seats(PLAYERS)) };
      });
    const started = allSee((news) => news.phase === "propose");
    const table = await target.table.open(
      target.port,
      "resistance",
      PLAYERS,
      (seat, news) => {
        if (news && expected.test(news) && expected.missing.delete(seat) && expected.missing.size === 0)
          expected.resolve();
      },
      options,
    );
    await started;
    for (const [moves, phase] of SCRIPT) {
      for (const [index, [seat, move]] of moves.entries()) {
        table.move(seat, move);
        if (index === moves.length - 1) await allSee((news) => news.phase === phase);
        else if (!together) await allSee(() => true);
        count();
      }
    }
    table.close();
  });

/**
 * Fills worlds in which each player sets off for a random tile about every 6 s. `measure` meters a tick of one world, and
 * the bytes that a player gets in a second.
 */
export async function openWorlds(target, worldCount, playerCount, options) {
  let byteCount = 0;
  const countBytes = (_seat, _news, size) => {
    byteCount += size;
  };
  const worlds = [];
  while (worlds.length < worldCount) {
    const table = await target.table.open(target.port, "world", playerCount, countBytes, options);
    const walk = () =>
      table.move(random(playerCount), {
        type: "walk",
        x: LOBBY.x + random(LOBBY.width),
        z: LOBBY.z + random(LOBBY.depth),
      });
    worlds.push({ table, walkTimer: setInterval(walk, 6000 / playerCount) });
  }
  return {
    async measure(seconds) {
      const stop = meter(target.pid);
      byteCount = 0;
      await sleep(seconds * 1000);
      if (byteCount === 0) fail(`the world on ${target.name} sent nothing`);
      return {
        ...stop((worldCount * seconds * 1000) / TICK_MS),
        bytes: byteCount / (worldCount * playerCount) / seconds,
      };
    },
    close() {
      for (const { table, walkTimer } of worlds) {
        clearInterval(walkTimer);
        table.close();
      }
    },
  };
}

/** Makes `moveCount` moves in a room with `spectatorCount` spectators, each when all have seen the previous one. */
export async function broadcast(target, spectatorCount, moveCount) {
  let missingCount = 0;
  let allReceived;
  const room = await target.table.openAudience(target.port, spectatorCount, () => {
    if (--missingCount === 0) allReceived.resolve();
  });
  const stop = meter(target.pid);
  const latenciesMs = [];
  while (latenciesMs.length < moveCount) {
    missingCount = spectatorCount;
    allReceived = Promise.withResolvers();
    latenciesMs.push(await timed(() => Promise.all([allReceived.promise, room.move()])));
  }
  const { cpuUs } = stop(moveCount * spectatorCount);
  room.close();
  return { spectators: spectatorCount, ms: median(latenciesMs), "CPU µs a spectator": cpuUs };
}
