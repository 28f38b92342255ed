import { type ConnectionStatus, type Order, type RoomState, UmpireError } from "@umpire/client";
import type { Connection } from "../site/rooms";
import { Store } from "../site/store";
import type { RoomSnapshot } from "./messages";
import { describe, type Table, tableOf } from "./table";
import { enqueueTask, updateRoom } from "./worker-client";

/** A page's connection to a solo room. The match clock runs while the page is visible and the worker is idle. */
export class SoloConnection implements Connection {
  status: ConnectionStatus = "connecting";
  state: RoomState | null = null;
  error: UmpireError | null = null;

  private readonly changes = new Store(undefined);
  private readonly lifetime = new AbortController();
  private snapshot: RoomSnapshot | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The `performance.now()` at which `snapshot` was published, or undefined if the page was hidden. */
  private clockStartTime: number | undefined;

  constructor(private readonly game: string) {
    const { signal } = this.lifetime;
    enqueueTask(async () => {
      if (signal.aborted) return;
      // Another tab may play the same match.
      signal.addEventListener("abort", tableOf(game).watch(this.refreshIfStale));
      document.addEventListener("visibilitychange", this.refresh, { signal });
      await this.update();
    }).catch((error) => this.end(error));
  }

  subscribe(watcher: () => void): () => void {
    return this.changes.watch(watcher);
  }

  async send(order: Order): Promise<void> {
    if (this.error) throw this.error;
    if (order.type === "leave") {
      this.close();
      tableOf(this.game).set(null);
      return;
    }
    const refusal = await enqueueTask(() => this.update(order));
    if (this.error) throw this.error;
    if (refusal) throw new UmpireError(refusal);
  }

  close(): void {
    this.end(new UmpireError("CLOSED"));
  }

  private readonly refresh = () => enqueueTask(() => this.update());

  private readonly refreshIfStale = () =>
    enqueueTask(async () => tableOf(this.game).value !== this.snapshot?.table && this.update());

  /** Resolves to the code with which `order` was refused, if it was. Any other error ends the connection. */
  private async update(order?: Order): Promise<string | undefined> {
    if (this.error) return undefined;
    clearTimeout(this.timer);
    try {
      const snapshot = await updateRoom(this.game, order, (table) => this.getMatchTime(table));
      if (!this.error) this.publish(snapshot);
      return snapshot.refusal;
    } catch (error) {
      this.end(error);
      return undefined;
    }
  }

  /** Returns 0 for a table that this connection did not publish, which continues from its last event. */
  private getMatchTime(table: Table): number {
    if (table !== this.snapshot?.table) return 0;
    const elapsedMs = this.clockStartTime === undefined ? 0 : performance.now() - this.clockStartTime;
    return this.snapshot.time + elapsedMs;
  }

  private publish(snapshot: RoomSnapshot): void {
    const { table, match, time, wakeTime } = snapshot;
    const now = performance.now();
    this.snapshot = snapshot;
    this.clockStartTime = document.hidden ? undefined : now;
    if (!document.hidden && wakeTime < Infinity) this.timer = setTimeout(this.refresh, wakeTime - time);
    this.state = {
      room: describe(this.game, table),
      match: match && { ...match, view: match.view, receivedAt: now },
      chat: [],
    };
    this.status = "live";
    this.changes.set(undefined);
  }

  private end(cause: unknown): void {
    if (this.error) return;
    if (!(cause instanceof UmpireError)) reportError(cause);
    this.error = cause instanceof UmpireError ? cause : new UmpireError("UNKNOWN");
    this.status = "closed";
    clearTimeout(this.timer);
    this.lifetime.abort();
    this.changes.set(undefined);
  }
}
