import type { MatchPart, Order } from "@umpire/client";
import type { Table } from "./table";

/** What the page sends to the worker, which keeps no room between requests. */
export interface RoomRequest {
  game: string;
  table: Table;
  /** The match time to advance to before `order` is executed. An earlier time than the last event's is ignored. */
  time: number;
  order?: Order;
}

/** A room after a request. */
export interface RoomSnapshot {
  table: Table;
  /** Null in the lobby. */
  match: MatchPart | null;
  time: number;
  /** The match time of the next deadline or bot move, or `Infinity`. */
  wakeTime: number;
  /** Empty until the match has ended. */
  replayFrames: MatchPart[];
  /** The error code with which the request's `order` was refused. */
  refusal?: string;
}

/** `errorCode` is an `UmpireError`'s, and `failure` describes any other exception. */
export type RoomResponse = { snapshot: RoomSnapshot } | { errorCode: string } | { failure: string };
