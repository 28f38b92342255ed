import type { AbsencePart, ChatLine, Frame, MatchPart, RoomPart } from "./generated/protocol.js";

const CHAT_LINES = 50;

export type Room<Options = unknown> = Omit<RoomPart, "options"> & { options: Options };

/** `receivedAt` is the `performance.now()` at which `timeLeftMs` was true. */
export type Match<View = unknown> = Omit<MatchPart, "view" | "patch"> & { view: View; receivedAt: number };

/** `number` rises by one with each new line, and a line keeps it across reconnections. */
export type Line = ChatLine & { number: number };

/** All that a viewer knows of a room. A part that a frame left out keeps its identity. */
export interface RoomState<View = unknown, Options = unknown> {
  room: Room<Options>;
  /** Null in the lobby. */
  match: Match<View> | null;
  chat: Line[];
}

/** Milliseconds to the match's deadline, or null if it has none. The device's date plays no part. */
export function timeLeft(match: Match): number | null {
  return match.timeLeftMs == null ? null : subtractElapsed(match, match.timeLeftMs);
}

/** Milliseconds until the grace period of `absence`, which is one of `match.absences`, expires. */
export function getAbsenceTimeLeft(match: Match, absence: AbsencePart): number {
  return subtractElapsed(match, absence.timeLeftMs);
}

function subtractElapsed(match: Match, durationMs: number): number {
  const elapsedMs = match.held ? 0 : performance.now() - match.receivedAt;
  return Math.max(0, durationMs - elapsedMs);
}

/** Applies a frame. A whole one replaces all; any other holds changed parts and new chat lines. */
export function merge(state: RoomState | null, frame: Frame, whole: boolean): RoomState | null {
  const room = (frame.room as Room | null | undefined) ?? state?.room;
  if (!room || !(frame.room || frame.match || frame.chat)) return state;
  const kept = whole ? null : (state?.match ?? null);
  const match = frame.match
    ? { ...frame.match, view: frame.match.view, receivedAt: performance.now() }
    : kept;
  const lines = frame.chat ?? [];
  const erased = state !== null && room.erasures !== state.room.erasures;
  const remains = (line: Line) => lines.some(({ name, text }) => name === line.name && text === line.text);
  const known = erased ? state.chat.filter(remains) : (state?.chat ?? []);
  return {
    room,
    match: room.status === "lobby" ? null : match,
    chat: whole || erased ? replaceChat(known, lines) : appendChat(known, lines),
  };
}

function appendChat(known: Line[], fresh: ChatLine[], last = known.at(-1)?.number ?? 0): Line[] {
  if (fresh.length === 0) return known;
  return [...known, ...fresh.map((line, i) => ({ ...line, number: last + 1 + i }))].slice(-CHAT_LINES);
}

function replaceChat(known: Line[], lines: ChatLine[]): Line[] {
  const repeats = (line: Line, i: number) => line.name === lines[i]?.name && line.text === lines[i].text;
  const start = known.findIndex((_, from) => known.slice(from).every(repeats));
  const overlap = start < 0 ? [] : known.slice(start);
  return appendChat(overlap, lines.slice(overlap.length), known.at(-1)?.number);
}
