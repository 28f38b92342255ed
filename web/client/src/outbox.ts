import { UmpireError } from "./error.js";
import type { Command } from "./generated/protocol.js";

const RESEND_MS = 500;
/** Less than the number of ids that a room remembers for a player, who may have several connections. */
const WINDOW_SIZE = 32;
const MAX_ENTRIES = 256;

interface Entry {
  command: Command;
  sequenceNumber: number;
  resolve(): void;
  reject(error: UmpireError): void;
  resend?: ReturnType<typeof setTimeout>;
}

/**
 * Commands that the server has not answered yet. Each keeps its id, so a resend applies once.
 *
 * Only a sliding window that starts at the oldest unanswered command is transmitted, so later
 * commands cannot evict that command's id from the room's memory.
 */
export class Outbox {
  private readonly entries = new Map<string, Entry>();
  private nextSequenceNumber = 0;
  /** The first sequence number after the window. */
  private windowEnd = WINDOW_SIZE;

  constructor(private readonly transmit: (command: Command) => void) {}

  /** Rejects with `OUTBOX_FULL`, and sends nothing, if `MAX_ENTRIES` commands are unanswered. */
  add(command: Command): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.entries.size >= MAX_ENTRIES) {
        throw new UmpireError("OUTBOX_FULL", `the command was not sent: ${MAX_ENTRIES} are unanswered`);
      }
      const sequenceNumber = this.nextSequenceNumber++;
      this.entries.set(command.id, { command, sequenceNumber, resolve, reject });
      this.transmitFrom(sequenceNumber);
    });
  }

  resendAll(): void {
    this.transmitFrom(0);
  }

  acknowledge(id: string): void {
    this.take(id)?.resolve();
    this.advanceWindow();
  }

  /** `UNAVAILABLE` leaves open whether the command counted, so it is sent again. */
  refuse(id: string, error: UmpireError): void {
    const entry = this.entries.get(id);
    if (entry && error.code === "UNAVAILABLE") {
      clearTimeout(entry.resend);
      entry.resend = setTimeout(() => this.transmit(entry.command), RESEND_MS);
    } else {
      this.take(id)?.reject(error);
      this.advanceWindow();
    }
  }

  abandon(error: UmpireError): void {
    for (const id of this.entries.keys()) this.take(id)?.reject(error);
  }

  private advanceWindow(): void {
    const [oldestEntry] = this.entries.values();
    const previousEnd = this.windowEnd;
    this.windowEnd = (oldestEntry?.sequenceNumber ?? this.nextSequenceNumber) + WINDOW_SIZE;
    this.transmitFrom(previousEnd);
  }

  /** Transmits the commands from `firstSequenceNumber` to the end of the window. */
  private transmitFrom(firstSequenceNumber: number): void {
    for (const { command, sequenceNumber } of this.entries.values()) {
      if (sequenceNumber >= firstSequenceNumber && sequenceNumber < this.windowEnd) this.transmit(command);
    }
  }

  private take(id: string): Entry | undefined {
    const entry = this.entries.get(id);
    this.entries.delete(id);
    clearTimeout(entry?.resend);
    return entry;
  }
}
