import { Dialer } from "./dialer.js";
import { UmpireError } from "./error.js";
import type { Message, Relayed } from "./generated/protocol.js";
import { identify, type Order } from "./order.js";
import { Outbox } from "./outbox.js";
import { merge, type RoomState } from "./state.js";

const OVERDUE_AFTER_MS = 1_500;

export type ConnectionStatus = "connecting" | "live" | "reconnecting" | "closed";

/** A viewer's live picture of one room. It mends itself until it is closed, or refused for good. */
export class RoomConnection<View = unknown, Move = unknown, Options = unknown> {
  status: ConnectionStatus = "connecting";
  /** Null until the first frame. */
  state: RoomState<View, Options> | null = null;
  /**
   * Why the connection is closed: `BAD_REQUEST`, `BAD_TOKEN`, `FORBIDDEN`, `NOT_FOUND`, `TOO_LARGE`,
   * or `CLOSED` after {@link close}.
   */
  error: UmpireError | null = null;

  private overdueCount = 0;
  private readonly watchers = new Set<() => void>();
  private readonly signalWatchers = new Set<(signal: Relayed) => void>();
  private readonly outbox = new Outbox((command) => this.dialer.send(command));
  private readonly lifetime = new AbortController();
  private readonly dialer: Dialer;

  constructor(roomUrl: (room: string) => URL, room: string, token: string | undefined) {
    // A code can pass to another room, so the permanent id takes over as soon as it is known.
    this.dialer = new Dialer(() => ({ url: roomUrl(this.state?.room.id ?? room), token }), {
      received: (message, whole) => this.receive(message, whole),
      opened: () => {
        this.outbox.resendAll();
        this.become("live");
      },
      lost: (error) => {
        if (!error.passing) this.end(error);
        else if (this.status === "live") this.become("reconnecting");
      },
    });
    const wake = () => globalThis.document?.hidden || this.dialer.wake();
    globalThis.addEventListener?.("online", wake, { signal: this.lifetime.signal });
    globalThis.document?.addEventListener("visibilitychange", wake, { signal: this.lifetime.signal });
  }

  /** Whether a command has had no answer for 1.5 s. */
  get hasOverdueCommand(): boolean {
    return this.overdueCount > 0;
  }

  /** Calls `watcher` after each change of `state`, `status` or `hasOverdueCommand`. Returns the way to stop. */
  subscribe(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Hears the other seats of a relay room. Signals are not stored, so long polling misses them. */
  onSignal(watcher: (signal: Relayed) => void): () => void {
    this.signalWatchers.add(watcher);
    return () => this.signalWatchers.delete(watcher);
  }

  /**
   * Resolves once the command has counted and `state` shows it; rejects with the server's refusal.
   * It waits through outages, and counts once however often it has to be sent.
   */
  send(order: Order): Promise<void> {
    return this.error ? Promise.reject(this.error) : this.trackAnswer(this.outbox.add(identify(order)));
  }

  /** Makes a move for the turn now in `state`. */
  move(move: Move): Promise<void> {
    const match = this.state?.match;
    if (!match) return Promise.reject(new UmpireError("WRONG_STATUS", "No match is being played"));
    return this.send({ type: "move", turn: match.turn, move });
  }

  /** Sends to the other seats of a relay room, at most once: an outage loses it. */
  signal(event: string, payload: unknown): void {
    this.dialer.send(identify({ type: "signal", event, payload }));
  }

  /** Stops listening. The seat is kept; the `leave` command gives it up. */
  close(): void {
    if (!this.error) this.end(new UmpireError("CLOSED"));
  }

  /** If `answer` becomes overdue, notifies the watchers and checks whether the link still works. */
  private trackAnswer(answer: Promise<void>): Promise<void> {
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      this.overdueCount++;
      if (this.status === "live") this.dialer.wake();
      this.become(this.status);
    }, OVERDUE_AFTER_MS);
    const stopTracking = () => {
      clearTimeout(timer);
      if (isOverdue && --this.overdueCount === 0 && !this.error) this.become(this.status);
    };
    answer.then(stopTracking, stopTracking);
    return answer;
  }

  private receive(message: Message, whole: boolean): void {
    if (message.type === "frame") {
      const before = this.state;
      this.state = merge(before, message, whole) as RoomState<View, Options> | null;
      if (message.ack) this.outbox.acknowledge(message.ack);
      if (this.state !== before && this.status === "live") this.become("live");
    } else if (message.type === "error" && message.id) {
      this.outbox.refuse(
        message.id,
        new UmpireError(message.code, message.message, message.subcode ?? undefined),
      );
    } else if (message.type === "signal") {
      for (const watcher of this.signalWatchers) watcher(message);
    }
  }

  private end(error: UmpireError): void {
    this.error = error;
    this.lifetime.abort();
    this.dialer.close();
    this.outbox.abandon(error);
    this.become("closed");
  }

  private become(status: ConnectionStatus): void {
    this.status = status;
    for (const watcher of this.watchers) watcher();
  }
}
