import { parseArgs } from "node:util";
import { cluster } from "./cases/cluster.mjs";
import { duel, latency, memory, resistance, spectators, world } from "./cases/compared.mjs";
import { allocation, games, replays } from "./cases/interfaces.mjs";
import { records } from "./cases/records.mjs";
import { links, recovery } from "./cases/stored.mjs";
import { fail, pinLoad, shareLoadCore } from "./lib/process.mjs";
import { createBaselineServer, SERVERS } from "./servers.mjs";

const CASES = {
  duel,
  latency,
  memory,
  allocation,
  resistance,
  world,
  links,
  recovery,
  games,
  spectators,
  replays,
  records,
};
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    servers: { type: "string", default: SERVERS.map((server) => server.name).join() },
    warmup: { type: "string", default: "30" },
    windows: { type: "string", default: "5" },
    links: { type: "string", default: "1000000" },
    databases: { type: "string" },
    baseline: { type: "string" },
    "two-cores": { type: "boolean" },
  },
});

const pick = (name, known) => known[name] ?? fail(`${name} is not one of: ${Object.keys(known).join(", ")}`);
const number = (name) =>
  Number(values[name]) > 0 ? Number(values[name]) : fail(`--${name} needs a positive number`);
const byName = Object.fromEntries(SERVERS.map((server) => [server.name, server]));
const settings = {
  servers: [
    ...values.servers.split(",").map((name) => pick(name, byName)),
    ...(values.baseline ? [createBaselineServer(values.baseline)] : []),
  ],
  warmup: number("warmup"),
  windowCount: number("windows"),
  links: number("links"),
  databases: values.databases?.split(",") ?? [],
};

pinLoad();
if (values["two-cores"]) shareLoadCore();
for (const run of positionals.length > 0
  ? positionals.map((name) => pick(name, { ...CASES, cluster }))
  : Object.values(CASES)) {
  await run(settings);
}
process.exit();
