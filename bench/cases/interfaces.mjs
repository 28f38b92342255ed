// Umpire's other interfaces, each at a usual size and at ten times it.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { openDuel, QUICK_DUEL } from "../duel/over-http.mjs";
import * as phases from "../duel/phases.mjs";
import { timed } from "../lib/loops.mjs";
import { meter, start } from "../lib/process.mjs";
import { median, report } from "../lib/report.mjs";
import { lendGuests } from "../lib/umpire-client.mjs";
import { request } from "../lib/wire.mjs";
import { newFolder, UMPIRE, UMPIRE_COMMAND } from "../servers.mjs";

const umpire = (...words) => promisify(execFile)(UMPIRE_COMMAND, words.map(String));

async function withServer(title, measure) {
  const target = await start(UMPIRE);
  report(title, await measure(target));
  await target.kill();
}

export const games = () =>
  withServer("A move by `umpire load`", async (target) => {
    const rows = [];
    for (const game of ["arena-duel", "number-guess", "link-fight", "resistance"]) {
      const options = game === "arena-duel" ? ["--options", JSON.stringify(QUICK_DUEL)] : [];
      const load = (...more) =>
        umpire(
          "load",
          `http://127.0.0.1:${target.port}`,
          "--game",
          game,
          "--seconds",
          8,
          ...options,
          ...more,
        );
      await load();
      for (const [over, matches] of [
        ["socket", 20],
        ["socket", 200],
        ["HTTP", 20],
        ["HTTP", 200],
      ]) {
        const stop = meter(target.pid);
        const { stdout } = await load("--matches", matches, ...(over === "HTTP" ? ["--http"] : []));
        rows.push({
          game,
          over,
          matches,
          "server CPU µs": stop(Number(/(\d+) moves/.exec(stdout)[1])).cpuUs,
        });
      }
    }
    return rows;
  });

/** Sums the heap's growth between the collections in a log of `-Xlog:gc`. */
function readAllocatedBytes(logFile) {
  const sizesMiB = [...readFileSync(logFile, "utf8").matchAll(/(\d+)M->(\d+)M/g)];
  return sizesMiB.reduce((sum, [, before], i) => sum + (before - (sizesMiB[i - 1]?.[2] ?? 0)) * 2 ** 20, 0);
}

export async function allocation({ warmup }) {
  const logFile = join(newFolder(), "gc.log");
  const target = await start(UMPIRE, ["env", `JAVA_OPTS=-Xlog:gc:${logFile}`, ...UMPIRE.command()]);
  await phases.saturated(target, { warmup: 0, seconds: warmup });
  const rows = [];
  for (const [work, load] of [
    ["a round, with its share of the set-up", phases.saturated],
    ["setting up a match", phases.setup],
  ]) {
    const bytesBefore = readAllocatedBytes(logFile);
    const { perSecond } = await load(target, { warmup: 0, seconds: 20 });
    rows.push({ work, KB: (readAllocatedBytes(logFile) - bytesBefore) / (perSecond * 20) / 1000 });
  }
  report("Allocation in Arena Duel", rows);
  await target.kill();
}

export const replays = () =>
  withServer("A finished match", async ({ port }) => {
    const rows = [];
    for (const picks of [5, 5, 50]) {
      const duel = await openDuel(port, (await lendGuests(port, 2)).guests);
      for (let pick = 0; pick < picks; pick++) await duel.pick();
      await duel.leave();
      const row = { picks };
      for (const route of ["replay", "transcript"]) {
        const waits = [];
        while (waits.length < 2000)
          waits.push(await timed(() => request(port, `/api/matches/${duel.match}/${route}`)));
        row[`${route} ms`] = median(waits);
      }
      const file = join(newFolder(), "transcript.json");
      writeFileSync(file, JSON.stringify(await request(port, `/api/matches/${duel.match}/transcript`)));
      rows.push({ ...row, "`umpire verify` ms": await timed(() => umpire("verify", file)) });
    }
    return rows.slice(1); // The first was the warm-up.
  });
