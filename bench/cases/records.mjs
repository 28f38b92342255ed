// Leaderboards and records with a million matches in the store, against a thousand.
import { join } from "node:path";
import { timed } from "../lib/loops.mjs";
import { fail, start } from "../lib/process.mjs";
import { median, report } from "../lib/report.mjs";
import { request } from "../lib/wire.mjs";
import { newFolder, UMPIRE } from "../servers.mjs";

const GAME = "arena-duel";
const ROUNDS = 2000;

/** Rated matches, one a second, among a tenth as many guests. The player `me` is in every other one. */
const fill = (matches, me) => `
  PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
  CREATE TEMP TABLE game AS
    WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < ${matches})
    SELECT n, n * 1000 ended, hex(randomblob(11)) id,
      iif(n % 2, '${me}', printf('%022d', n * 31 % ${matches / 10})) one,
      printf('%022d', (n * 7919 + 1) % ${matches / 10}) two
    FROM count;
  INSERT INTO guest SELECT DISTINCT two, two, 'Guest ' || (two + 0), 0 FROM game;
  INSERT INTO finished SELECT id, id, '${GAME}', 0, 0, ended + unixepoch() * 1000 - ${matches * 1000} FROM game;
  INSERT INTO played
    SELECT iif(seat, two, one), f.ended, id, game, seat,
      format('{"outcome":{"winners":[%d],"reason":"knockout"},"options":{},"sides":[' ||
        '{"seat":0,"player":"%s","stakes":[]},{"seat":1,"player":"%s","stakes":[]}]}', n / 2 % 2, one, two),
      row_number() OVER (PARTITION BY iif(seat, two, one) ORDER BY n), iif(seat, one, two), 16, 1400 + n % 199
    FROM game JOIN finished f USING (id), (SELECT 0 seat UNION SELECT 1);
  INSERT INTO standing (player, game, wins, losses, rated, rating)
    SELECT player, game, count(*) / 2, count(*) / 2, count(*), 1000 + abs(random()) % 1000 FROM played GROUP BY 1;
  COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`;

/** A server on such a store, and what is asked of it. */
async function serve(matches) {
  const { DatabaseSync } = await import("node:sqlite");
  const folder = newFolder();
  let server = await start(UMPIRE, UMPIRE.command(folder));
  const ask = (path, guest, body) => request(server.port, `/api/${path}`, body, guest?.token);
  const [me, rival] = await Promise.all(["Ada", "Bo"].map((name) => ask("players", null, { name })));
  await server.kill();
  const db = new DatabaseSync(join(folder, "umpire.db"));
  db.exec(fill(matches, me.id));
  const { early } = db.prepare("SELECT min(ended) + 100000 early FROM finished").get();
  db.close();
  server = await start(UMPIRE, UMPIRE.command(folder));
  const expect = (list, length) => list.length === length || fail(`${list.length} items, not ${length}`);
  const page = async (query) => expect((await ask(`players/${me.id}/matches${query}`, me)).matches, 20);
  const jobs = {
    Leaderboard: async () => expect((await ask(`games/${GAME}/leaderboard`)).players, 100),
    "Totals and chart": async () => expect((await ask(`players/${me.id}/record`, me)).games[0].chart, 101),
    "Newest page": () => page(""),
    "One of the oldest pages": () => page(`?next=${early}~0`),
    "Starting and ending a match": async () => {
      const { room } = await ask("rooms", me, { game: GAME });
      for (const type of ["join", "leave"]) await ask(`rooms/${room.id}/commands`, rival, { id: type, type });
    },
  };
  return { jobs, kill: server.kill };
}

export async function records() {
  const stores = [await serve(1_000), await serve(1_000_000)];
  const rows = [];
  for (const name of Object.keys(stores[0].jobs)) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, { jobs }] of stores.entries()) times[i].push(await timed(jobs[name]));
    }
    const [few, many] = times.map((all) => median(all.slice(ROUNDS / 2)));
    rows.push({ request: name, "ms, a thousand": few, "ms, a million": many, ratio: many / few });
  }
  report("Ratings and history", rows);
  await Promise.all(stores.map(({ kill }) => kill()));
}
