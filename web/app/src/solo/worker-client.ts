import { type Order, UmpireError } from "@umpire/client";
import type { RoomRequest, RoomResponse, RoomSnapshot } from "./messages";
import { type Table, tableOf } from "./table";

let worker: Worker | undefined;

/** Starts the worker at first use, and again after it has failed. */
function postRequest(request: RoomRequest): Promise<RoomSnapshot> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const target = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const handleFailure = (message: string) => {
      target.terminate();
      if (worker === target) worker = undefined;
      reject(new Error(`The solo worker failed for game ${request.game}: ${message}`));
    };
    target.onerror = (event) => handleFailure(event.message ?? "its script did not load");
    port1.onmessage = ({ data: response }: MessageEvent<RoomResponse>) => {
      port1.close();
      if ("snapshot" in response) resolve(response.snapshot);
      else if ("errorCode" in response) reject(new UmpireError(response.errorCode));
      else handleFailure(response.failure);
    };
    target.postMessage(request, [port2]);
  });
}

let lastTask: Promise<unknown> = Promise.resolve();

/** Runs `task` after every earlier task has settled, so that each reads the table that the last one stored. */
export function enqueueTask<T>(task: () => Promise<T>): Promise<T> {
  const result = lastTask.then(task);
  lastTask = result.catch(() => undefined);
  return result;
}

/**
 * Advances the stored room of `game`, executes `order` and stores the result. Call it from `enqueueTask`.
 * Rejects with `NOT_FOUND` if no room is stored, and `LOST_MATCH` if the rules can't restore it.
 *
 * @param getTime returns the match time for the stored table
 */
export async function updateRoom(
  game: string,
  order?: Order,
  getTime: (table: Table) => number = () => 0,
): Promise<RoomSnapshot> {
  const store = tableOf(game);
  const table = store.value;
  if (!table) throw new UmpireError("NOT_FOUND");
  const snapshot = await postRequest({ game, table, time: getTime(table), order });
  // Another tab stored a table during the request.
  if (store.value !== table) return updateRoom(game, order, getTime);
  if (JSON.stringify(snapshot.table) === JSON.stringify(table)) return { ...snapshot, table };
  store.set(snapshot.table);
  return snapshot;
}
