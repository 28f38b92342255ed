/** The worker that runs the rules, so that a bot's computation does not block the page. */
import { UmpireError } from "@umpire/client";
import type { Solo } from "#solo/rules.js";
import type { RoomRequest, RoomResponse, RoomSnapshot } from "./messages";
import { SoloRoom } from "./room";

/** Enough deadlines and bot moves to include the bot's first move in every game. */
const WARM_UP_STEPS = 3;

const rulesPromise = import("#solo/rules.js").then((module) => module.load());
const warmedUpBots = new Set<string>();

function executeRequest(rules: Solo, { game, table, time, order }: RoomRequest): RoomSnapshot {
  const room = new SoloRoom(rules, game, table);
  room.advance(time);
  try {
    if (order) room.executeOrder(order);
    return room.createSnapshot();
  } catch (error) {
    if (!(error instanceof UmpireError)) throw error;
    return { ...room.createSnapshot(), refusal: error.code };
  }
}

/** A bot may build a table at its first move. Playing a discarded copy does that during the countdown. */
function warmUpBot(rules: Solo, { game, table }: RoomRequest): void {
  const key = `${game} ${table.level}`;
  if (!table.match || table.outcome || warmedUpBots.has(key)) return;
  warmedUpBots.add(key);
  const match = rules.restore(table.match);
  for (let step = 0; step < WARM_UP_STEPS && match.nextWake() < Infinity; step++)
    match.advance(match.nextWake());
}

addEventListener("message", async ({ data: request, ports: [port] }: MessageEvent<RoomRequest>) => {
  const respond = (response: RoomResponse) => port?.postMessage(response);
  try {
    const rules = await rulesPromise;
    respond({ snapshot: executeRequest(rules, request) });
    warmUpBot(rules, request);
  } catch (error) {
    respond(error instanceof UmpireError ? { errorCode: error.code } : { failure: String(error) });
  }
});
