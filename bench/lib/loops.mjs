import { setTimeout as sleep } from "node:timers/promises";
import { fail, meter } from "./process.mjs";

export const AT_ONCE = 32;

export const times = (count, job) => Promise.all(Array.from({ length: count }, (_, i) => job(i)));

/** Runs `job(0)` to `job(count - 1)`, a few at a time. */
export function each(count, job) {
  let next = 0;
  return times(AT_ONCE, async () => {
    while (next < count) await job(next++);
  });
}

/** Keeps `width` copies of `job(count)` running, and meters the calls of `count` after the warm-up. */
export async function closedLoop(target, width, { warmup, seconds }, job) {
  let going = true,
    done = 0;
  const workers = times(width, async () => {
    while (going) await job(() => done++);
  }).catch(fail);
  await sleep(warmup * 1000);
  done = 0;
  const stop = meter(target.pid);
  await sleep(seconds * 1000);
  const result = stop(done);
  going = false;
  await workers;
  return result;
}

/** How many milliseconds the job takes. */
export async function timed(job) {
  const began = performance.now();
  await job();
  return performance.now() - began;
}
