import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { MatchPart } from "@umpire/client";
import { expect } from "./harness";
import { ROOT } from "./harness/file-host";
import { test } from "./harness/solo";

const ROOMS = 50;

/** What `Recorder.java` prints. */
interface Recording {
  setup: { game: string; number: number; options: unknown; seed: { hex: string }; turn: number };
  level: string;
  steps: { at: number; move?: unknown; refusal?: string; part: MatchPart }[];
  replay: MatchPart[];
}

function record(): Recording[] {
  const java = `"$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -cp cli/target/umpire.jar`;
  const script = `source .mvn/tools.sh && ${java} solo/src/test/java/umpire/solo/Recorder.java ${ROOMS}`;
  const lines = execFileSync("bash", ["-c", script], { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 });
  return JSON.parse(`[${lines.trim().replaceAll("\n", ",")}]`);
}

/** Runs in the page: the same seeds and moves, through the script that the site loads. */
async function playAgain([script, json]: readonly [string, string]): Promise<string> {
  const rules = ((await import(script)) as typeof import("#solo/rules.js")).load();
  const again = (JSON.parse(json) as Recording[]).map(({ setup, level, steps }): Recording => {
    let match = rules.start(setup.game, setup.number, level, JSON.stringify(setup.options), setup.seed.hex);
    // A server's turns go on from the room's last match.
    const asServed = (part: MatchPart) => ({ ...part, turn: part.turn + setup.turn - 1 });
    const played = steps.map(({ at, move }, i) => {
      if (i % 8 === 7) match = rules.restore(match.save());
      match.advance(at);
      const refusal = move ? match.move(JSON.parse(match.part()).turn, JSON.stringify(move)) : null;
      return { at, move, refusal: refusal ?? undefined, part: asServed(JSON.parse(match.part())) };
    });
    return { setup, level, steps: played, replay: JSON.parse(match.replay()).map(asServed) };
  });
  return JSON.stringify(again);
}

test("the same seeds and moves give the same views on the JVM and in the browser", async ({
  visitor,
  host,
}) => {
  const recordings = record();
  const page = await visitor();
  await page.goto("./");
  const script = readdirSync(join(host.folder, "assets")).find((file) => /^rules-.*\.js$/.test(file));
  const inBrowser = async (matches: Recording[]): Promise<Recording[]> =>
    JSON.parse(
      await page.evaluate(playAgain, [`${host.url}assets/${script}`, JSON.stringify(matches)] as const),
    );

  const again = await inBrowser(recordings);
  expect(again).toHaveLength(4 * ROOMS);
  for (const [i, recording] of recordings.entries()) expect(again[i]).toEqual(recording);

  await test.step("the matches have timeouts, refusals, both bots and each ending", () => {
    const all = JSON.stringify(recordings);
    const wanted = [
      ...['"timedOut":true', '"level":"easy"', '"level":"hard"', '"winners":[0]', '"winners":[1]'],
      ...["ALREADY_LOCKED", "NOT_YOUR_TURN", "OUT_OF_RANGE", "ALREADY_PICKED", "ON_COOLDOWN", "WRONG_PHASE"],
      ...["found", "knockout", "rounds"].map((reason) => `"reason":"${reason}"`),
    ];
    expect(wanted.filter((text) => !all.includes(text))).toEqual([]);
  });

  await test.step("with another seed, each game differs", async () => {
    const reseeded = recordings
      .slice(0, 4)
      .map((recording) => ({ ...recording, setup: { ...recording.setup, seed: { hex: "0".repeat(64) } } }));
    for (const [i, other] of (await inBrowser(reseeded)).entries())
      expect(other.steps).not.toEqual(reseeded[i]?.steps);
  });
});
