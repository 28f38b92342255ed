// Starting a server, and reading what it costs from /proc.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const SERVER_CORE = "0",
  LOAD_CORE = "1";
let serverCores = SERVER_CORE;
const TICK_US = 1e6 / Number(execFileSync("getconf", ["CLK_TCK"]));
const running = new Set();

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export const pinLoad = () => execFileSync("taskset", ["-a", "-c", "-p", LOAD_CORE, String(process.pid)]);

/** Lets the servers that start from now on use the load's core too. */
export function shareLoadCore() {
  serverCores = `${SERVER_CORE},${LOAD_CORE}`;
}

/** A wrong answer or a lost connection ends the whole run. */
export function fail(error) {
  console.error(error);
  process.exit(1);
}

/** Starts a server on its core, and resolves to it, with `pid`, `port` and `startMs`, once it is ready. */
export async function start(server, command = server.command()) {
  const began = performance.now();
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn("taskset", ["-c", serverCores, ...command], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  running.add(child);
  const exited = once(child, "exit").then(() => running.has(child) && fail(`${server.name} exited`));
  const port = await new Promise((resolve) =>
    createInterface(child.stdout).on("line", (line) => {
      const found = /^(?:listening |Umpire is ready at http:\/\/127\.0\.0\.1:)(\d+)/.exec(line);
      if (found) resolve(Number(found[1]));
    }),
  );
  function kill() {
    running.delete(child);
    child.kill("SIGKILL");
    return exited;
  }
  return { ...server, pid: child.pid, port, startMs: performance.now() - began, kill };
}

export const rssKiB = (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);

/** One field of /proc/PID/stat, summed over one process or several, in microseconds. */
function timeUs(pids, field) {
  const of = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ")[field];
  return [pids].flat().reduce((sum, pid) => sum + (existsSync(`/proc/${pid}`) ? of(pid) * TICK_US : 0), 0);
}

const USER = 11,
  SYSTEM = 12;
export const cpuUs = (pids) => timeUs(pids, USER) + timeUs(pids, SYSTEM);

function sample(pid) {
  const cores = readFileSync("/proc/stat", "utf8")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([name]) => name === `cpu${SERVER_CORE}` || name === `cpu${LOAD_CORE}`);
  const own = process.cpuUsage();
  return {
    wall: performance.now() * 1000,
    user: timeUs(pid, USER),
    sys: timeUs(pid, SYSTEM),
    load: own.user + own.system,
    idle: cores.reduce((sum, core) => sum + (Number(core[4]) + Number(core[5])) * TICK_US, 0),
  };
}

/** Starts a measurement. Call the result with the units of work done since, to end it. */
export function meter(pid) {
  const before = sample(pid);
  return (count) => {
    const after = sample(pid);
    const [wall, user, sys, load, idle] = ["wall", "user", "sys", "load", "idle"].map(
      (key) => after[key] - before[key],
    );
    return {
      perSecond: (count / wall) * 1e6,
      cpuUs: (user + sys) / count,
      kernelPct: (100 * sys) / (user + sys),
      serverPct: (100 * (user + sys)) / wall,
      loadPct: (100 * load) / wall,
      otherPct: (100 * (2 * wall - idle - user - sys - load)) / wall, // neither server nor load: noise
    };
  };
}
