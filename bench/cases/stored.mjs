// What a full store costs, against an almost empty one.
import { execFileSync } from "node:child_process";
import { readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openDuel } from "../duel/over-http.mjs";
import { each, timed } from "../lib/loops.mjs";
import { fail, start } from "../lib/process.mjs";
import { median, report } from "../lib/report.mjs";
import { lendGuests } from "../lib/umpire-client.mjs";
import { request } from "../lib/wire.mjs";
import { newFolder, UMPIRE } from "../servers.mjs";

/** A link only waits once its maker has gone offline, 35 s after their last request. */
const UNTIL_OFFLINE_MS = 38_000;
const HIGH = Array(5).fill("high");
const LINK = { game: "link-fight", move: { type: "plan", attacks: HIGH, blocks: HIGH } };

/** Makes rooms, kills the server, and gives what starts it again on the same store. */
async function filled(count, makeRoom, restMs = 0) {
  const command = UMPIRE.command(newFolder());
  const target = await start(UMPIRE, command);
  const { guests } = await lendGuests(target.port, 2);
  const rooms = [];
  await each(count, async () => rooms.push(await makeRoom(target.port, guests)));
  await sleep(restMs);
  await target.kill();
  return { rooms, restart: () => start(UMPIRE, command) };
}

/** Starts each store's server in turn, three times, and reports the median of each figure. */
async function compare(title, stores, measure) {
  const runs = stores.map(() => []);
  for (let run = 0; run < 3; run++) {
    for (const [i, { rooms, restart }] of stores.entries()) {
      const target = await restart();
      runs[i].push({ rooms: rooms.length, ...(await measure(target, rooms)) });
      await target.kill();
    }
  }
  report(
    title,
    runs.map((all) =>
      Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))])),
    ),
  );
}

function liveHeapMiB(pid) {
  const jcmd = join(dirname(readlinkSync(`/proc/${pid}/exe`)), "jcmd");
  return (
    /Total +\d+ +(\d+)/.exec(execFileSync(jcmd, [pid, "GC.class_histogram"], { encoding: "utf8" }))[1] /
    2 ** 20
  );
}

export async function links({ links: count }) {
  const link = async (port, [guest]) => (await request(port, "/api/rooms", LINK, guest.token)).room.id;
  await compare(
    "Waiting Link Fights",
    await Promise.all([100, count].map((rooms) => filled(rooms, link, UNTIL_OFFLINE_MS))),
    async (target, rooms) => {
      const look = () =>
        request(target.port, `/api/rooms/${rooms[Math.floor(Math.random() * rooms.length)]}`);
      const lookups = [];
      while (lookups.length < 3000) lookups.push(await timed(look));
      return {
        "start-up ms": target.startMs,
        "lookup ms": median(lookups),
        "heap MiB": liveHeapMiB(target.pid),
      };
    },
  );
}

export async function recovery() {
  async function match(port, guests) {
    const duel = await openDuel(port, guests);
    for (let pick = 0; pick < 9; pick++) await duel.pick();
    return duel.room;
  }
  await compare(
    "Recovering live matches, each in its fifth round",
    [await filled(1, match), await filled(10_000, match)],
    async (target, rooms) => {
      // Rooms load in the order that they were made, so the last one answers after all are back.
      const wait = await timed(async () => {
        const { match } = await request(target.port, `/api/rooms/${rooms.at(-1)}`);
        if (match.view.round < 5) fail("a match lost moves");
      });
      return { "ms until all are back": target.startMs + wait };
    },
  );
}
