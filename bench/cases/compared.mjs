// The cases that run on the peers too.
import * as phases from "../duel/phases.mjs";
import { rssKiB, start } from "../lib/process.mjs";
import { median, report } from "../lib/report.mjs";
import * as loads from "../tables/loads.mjs";

/** All servers stay warm and take turns in short windows, so that the machine's drift hits each alike. */
async function paired(servers, { warmup, windowCount }, cases) {
  const targets = [];
  const warmupRows = [];
  for (const server of servers) {
    targets.push(await start(server));
    const { cpuUs } = await Object.values(cases)[0](targets.at(-1), { warmup: 0, seconds: warmup });
    warmupRows.push({ server: server.name, "CPU µs": cpuUs });
  }
  report(`${Object.keys(cases)[0]}, in the first ${warmup} s`, warmupRows);
  for (const [title, load] of Object.entries(cases)) {
    const windows = targets.map(() => []);
    for (let window = 0; window < windowCount; window++) {
      for (const [i, target] of targets.entries())
        windows[i].push(await load(target, { warmup: 0.5, seconds: 3 }));
    }
    report(
      title,
      targets.map(({ name }, i) => ({
        server: name,
        "CPU µs": median(windows[i].map((each) => each.cpuUs)),
        [`× ${targets[0].name}`]: median(
          windows[i].map((each, window) => each.cpuUs / windows[0][window].cpuUs),
        ),
        "a second": median(windows[i].map((each) => each.perSecond)),
        "noise %": median(windows[i].map((each) => each.otherPct)),
      })),
    );
  }
  await Promise.all(targets.map((target) => target.kill()));
}

/** One fresh server after another. `measure` gives its rows. */
async function inTurn(title, servers, measure, command = (server) => server.command()) {
  const rows = [];
  for (const server of servers) {
    const target = await start(server, command(server));
    rows.push(...[await measure(target, server)].flat().map((row) => ({ server: server.name, ...row })));
    await target.kill();
  }
  report(title, rows);
}

const withTables = (servers) => servers.filter((server) => server.table);

export const duel = (settings) =>
  paired(settings.servers, settings, {
    "A round of Arena Duel": phases.saturated,
    "Setting up a match": phases.setup,
  });

export const resistance = (settings) =>
  paired(withTables(settings.servers), settings, {
    "A move of ten-player Resistance, one at a time": loads.resistance(false),
    "The same, with votes and cards sent together": loads.resistance(true),
    "One at a time, with Umpire's frames in JSON": loads.resistance(false, { format: "json" }),
  });

export const latency = ({ servers, warmup }) =>
  inTurn("From the second pick until both have the result", servers, async (target) => {
    await phases.saturated(target, { warmup, seconds: 0.2 });
    const paced = await phases.paced(target, { matches: 1000, rate: target.maxRate ?? 2000, seconds: 8 });
    return {
      "rounds a second": paced.perSecond,
      "p50 ms": paced.p50Ms,
      "p99 ms": paced.p99Ms,
      "CPU µs": paced.cpuUs,
      "noise %": paced.otherPct,
    };
  });

const getLeanCommand = (server) => (server.leanCommand ?? server.command)();

export const memory = ({ servers }) =>
  inTurn(
    "Resident memory with 4,000 live matches, and with 8,000",
    servers,
    async (target, server) => {
      const { restMiB, liveMiB, perMatchKiB } = await phases.memory(target, 4000);
      await target.kill();
      const larger = await start(server, getLeanCommand(server));
      const largerMiB = (await phases.memory(larger, 8000)).liveMiB;
      await larger.kill();
      return {
        "MiB at rest": restMiB,
        "MiB with 4,000": liveMiB,
        "KiB a match": perMatchKiB,
        "MiB with 8,000": largerMiB,
        "KiB a further match": ((largerMiB - liveMiB) * 1024) / 4000,
      };
    },
    getLeanCommand,
  );

/** Each load follows the previous one on the same server. One with a `format` is only for Umpire. */
const WORLD_LOADS = [
  { worldCount: 1, playerCount: 200 },
  { worldCount: 5, playerCount: 200 },
  { worldCount: 1, playerCount: 20 },
  { worldCount: 1, playerCount: 200, format: "json" },
  { worldCount: 1, playerCount: 200, format: "patches" },
];

/** A world uses a few percent of a core, so the servers run at the same time, and the machine's drift hits each alike. */
export async function world({ servers, warmup }) {
  const targets = [];
  for (const server of withTables(servers)) targets.push(await start(server));
  const rows = [];
  for (const [index, { worldCount, playerCount, format }] of WORLD_LOADS.entries()) {
    const runs = [];
    for (const target of targets.filter(({ table }) => !format || table.FORMATS?.includes(format))) {
      runs.push({ target, worlds: await loads.openWorlds(target, worldCount, playerCount, { format }) });
    }
    const measure = (seconds, period) =>
      Promise.all(
        runs.map(async ({ target, worlds }) => {
          const { cpuUs, bytes } = await worlds.measure(seconds);
          return {
            server: target.name,
            worlds: worldCount,
            players: playerCount,
            format: format ?? "",
            period,
            "CPU ms a tick": cpuUs / 1000,
            "bytes a player a second": bytes,
            "MiB resident": rssKiB(target.pid) / 1024,
          };
        }),
      );
    const warmupRows = await measure(index === 0 ? warmup : 6, `first ${warmup} s`);
    rows.push(...(index === 0 ? warmupRows : []), ...(await measure(18, "later")));
    for (const { worlds } of runs) worlds.close();
  }
  report("A tick of worlds of walking players", rows);
  await Promise.all(targets.map((target) => target.kill()));
}

export const spectators = ({ servers }) =>
  inTurn(
    "A move, until every spectator has it",
    servers.filter((server) => server.table?.openAudience),
    async (target) => {
      for (let run = 0; run < 4; run++) await loads.broadcast(target, 1000, 50); // The warm-up.
      return [await loads.broadcast(target, 1000, 50), await loads.broadcast(target, 10_000, 50)];
    },
  );
