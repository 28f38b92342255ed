import type { ChatLine, Room } from "@umpire/client";
import { saved } from "./store";

const MAX_VISITS = 200;

/** What this browser has shown of a room to the guest `player`, who has a seat there. */
export interface Visit {
  id: string;
  code: string;
  player: string;
  /** The latest match that was open after it had ended. */
  endedMatchId?: string;
  /** The latest match whose end card was shown. A game may play an animation first. */
  revealedMatchId?: string;
  /** The `hashChatLine` of the last line that was read. */
  chatHash?: number;
}

export const visits = saved<Visit[]>("rooms", []);

/** Does nothing for a spectator. */
export function recordVisit({ id, code, you, seats }: Room, changes: Partial<Visit> = {}): void {
  const player = seats.find((seat) => seat.seat === you)?.player;
  if (!player) return;
  const otherVisits = visits.value.filter((visit) => visit.id !== id);
  const visit = { ...findVisit(id), id, code, player, ...changes };
  visits.set([visit, ...otherVisits].slice(0, MAX_VISITS));
}

export function forgetVisit(roomId: string): void {
  visits.set(visits.value.filter((visit) => visit.id !== roomId));
}

export function findVisit(roomId: string): Visit | undefined {
  return visits.value.find((visit) => visit.id === roomId);
}

/** Identifies a line without storing its text, which its author may erase. */
export function hashChatLine({ player, text }: ChatLine): number {
  return [...(player + text)].reduce((hash, char) => (hash * 31 + (char.codePointAt(0) ?? 0)) | 0, 0);
}
