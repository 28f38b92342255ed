// What PostgreSQL costs, and what three nodes cost, against one server on SQLite.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import * as phases from "../duel/phases.mjs";
import { times } from "../lib/loops.mjs";
import { cpuUs, fail, start } from "../lib/process.mjs";
import { median, report } from "../lib/report.mjs";
import { UMPIRE } from "../servers.mjs";

async function freeAddress() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return `127.0.0.1:${port}`;
}

/** Each match is opened at the next node, so two in three are on another node than their sockets. */
async function startNodes(db) {
  const addresses = await times(3, freeAddress);
  const options = (i) => ["--db", db, "--cluster", addresses[i], "--seed-nodes", addresses.join()];
  const nodes = await times(3, (i) => start(UMPIRE, [...UMPIRE.command(), ...options(i)]));
  let turn = 0;
  return {
    ...UMPIRE,
    pid: nodes.map((node) => node.pid),
    get port() {
      return nodes[turn++ % nodes.length].port;
    },
    kill: () => Promise.all(nodes.map((node) => node.kill())),
  };
}

/** Shards move for a few seconds after a node joins, which disconnects their players. */
const SETTLE_MS = 20_000;

async function measure(target) {
  const postgres = execFileSync("pgrep", ["-x", "postgres"], { encoding: "utf8" }).trim().split("\n");
  const [began, before] = [performance.now(), cpuUs(postgres)];
  const result = await phases.saturated(target, { warmup: 1, seconds: 4 });
  const rounds = (result.perSecond * (performance.now() - began)) / 1000;
  return { ...result, postgresUs: (cpuUs(postgres) - before) / rounds };
}

export async function cluster({ databases, warmup, windowCount }) {
  if (databases.length !== 2)
    fail("the cluster case needs --databases URL,URL: two empty ones, on this machine");
  const targets = { "three nodes": await startNodes(databases[1]) };
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  targets["one, PostgreSQL"] = await start(UMPIRE, [...UMPIRE.command(), "--db", databases[0]]);
  targets["one, SQLite"] = await start(UMPIRE);
  const runs = Object.entries(targets).map(([name, target]) => ({ name, target, windows: [] }));
  for (const { target } of runs) {
    await phases.saturated(target, { warmup: warmup * [target.pid].flat().length, seconds: 0.2 });
  }
  for (let window = 0; window < windowCount; window++) {
    for (const { target, windows } of runs) windows.push(await measure(target));
  }
  const base = runs.at(-1).windows;
  report(
    "A round of Arena Duel",
    runs.map(({ name, windows }) => ({
      servers: name,
      "CPU µs": median(windows.map((each) => each.cpuUs)),
      "× SQLite": median(windows.map((each, i) => each.cpuUs / base[i].cpuUs)),
      "PostgreSQL's µs": median(windows.map((each) => each.postgresUs)),
      "a second": median(windows.map((each) => each.perSecond)),
    })),
  );
  await Promise.all(runs.map(({ target }) => target.kill()));
}
