import type { UmpireError } from "./error.js";
import type { Command, Message } from "./generated/protocol.js";

/** A room's URL, and whose token to show there. */
export interface Address {
  url: URL;
  token: string | undefined;
}

/** One attempt at talking to a room. It never reconnects, and says nothing once lost or closed. */
export interface Link {
  send(command: Command): void;
  /** Finds out soon whether the link still works, as after a sleep or a change of network. */
  check(): void;
  close(): void;
}

export interface LinkListener {
  received(message: Message, whole: boolean): void;
  lost(error: UmpireError): void;
}
