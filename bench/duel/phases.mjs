// The loads of Arena Duel. `target` is a running server, from lib/process.mjs.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { MAX_ROUNDS, ROUND_MS } from "../games/duel.mjs";
import { AT_ONCE, closedLoop, each } from "../lib/loops.mjs";
import { fail, meter, rssKiB } from "../lib/process.mjs";
import { percentile } from "../lib/report.mjs";
import { Match } from "./match.mjs";

const PICK_GAP_MS = [1, 20];

/**
 * Opens matches and plays each to a random age, so that they end, and are replaced, evenly.
 * The oldest go first and all advance in step, so that none sits idle until its timer fires.
 */
async function openAged(target, count) {
  const ages = Array.from({ length: count }, () => Math.floor(Math.random() * MAX_ROUNDS));
  const matches = [];
  for (let left = MAX_ROUNDS - 1; left >= 0; left--) {
    await each(count, async (i) => {
      if (ages[i] === left) matches[i] = await Match.open(target);
      else if (ages[i] > left) await matches[i].play(1);
    });
  }
  return matches;
}

/** Matches opened and closed with no play: the cost of set-up and tear-down alone. */
export const setup = (target, time) =>
  closedLoop(target, AT_ONCE, time, async (count) => {
    (await Match.open(target)).close();
    count();
  });

/** Whole matches back to back, each pick sent as soon as both players saw the one before. */
export const saturated = (target, time) =>
  closedLoop(target, 200, time, async (count) => {
    const match = await Match.open(target);
    await match.play(MAX_ROUNDS, count);
    match.close();
  });

/** Rounds start on a fixed schedule, whatever the server does. A match not ready for its turn misses it. */
export async function paced(target, { matches, rate, seconds }) {
  const slots = await openAged(target, matches);
  let latencies = [],
    missed = 0,
    opening = 0;

  function watch(slot) {
    const match = slots[slot];
    const replace = () => {
      match.close();
      slots[slot] = null;
      opening++;
      Match.open(target).then((fresh) => {
        opening--;
        slots[slot] = fresh;
        watch(slot);
      }, fail);
    };
    match.onRound = () => {
      latencies.push(performance.now() - match.secondPickAt);
      if (match.over) replace();
    };
    if (match.over) replace();
  }
  for (const slot of slots.keys()) watch(slot);

  // This polls instead of sleeping: Node's 1 ms timers would send picks in batches.
  const secondPicks = []; // latest first
  const begin = performance.now();
  let turn = 0;
  async function runFor(duration, startRounds = true) {
    const end = performance.now() + duration * 1000;
    for (; performance.now() < end; await nextTurn()) {
      const now = performance.now();
      while (secondPicks.at(-1)?.at <= now) secondPicks.pop().match.pickSecond();
      for (; startRounds && begin + (turn * 1000) / rate <= now; turn++) {
        const match = slots[turn % slots.length];
        if (!match || match.playing) {
          missed++;
          continue;
        }
        match.pickFirst();
        const at = now + PICK_GAP_MS[0] + Math.random() * (PICK_GAP_MS[1] - PICK_GAP_MS[0]);
        secondPicks.splice(secondPicks.findLastIndex((other) => other.at > at) + 1, 0, { at, match });
      }
    }
  }

  await runFor(seconds / 2);
  latencies = [];
  missed = 0;
  const stop = meter(target.pid);
  await runFor(seconds);
  const result = { offered: rate, ...stop(latencies.length), missed };
  const waits = [...latencies];
  while (opening > 0 || slots.some((match) => match.playing)) await runFor(0.05, false);
  for (const match of slots) match.close();
  return { ...result, p50Ms: percentile(waits, 0.5), p99Ms: percentile(waits, 0.99) };
}

/** For a fresh server. Each match plays one round, then waits for the server's timer to end another. */
export async function memory(target, count) {
  await sleep(1000);
  const rest = rssKiB(target.pid);
  const matches = [];
  await each(count, async (i) => {
    matches[i] = await Match.open(target);
    await matches[i].play(1);
  });
  await sleep(ROUND_MS + 1000);
  const live = rssKiB(target.pid);
  if (matches.some((match) => match.duel.round < 3)) throw new Error("a round timer did not fire");
  for (const match of matches) match.close();
  return { restMiB: rest / 1024, liveMiB: live / 1024, perMatchKiB: (live - rest) / count };
}
