import type { PastMatch } from "@umpire/client";
import { verdict } from "../text/verdict";
import { t } from "./text";

export function describeResult({ outcome, you }: PastMatch): string {
  if (outcome.winners.length > 0) return t(outcome.winners.includes(you) ? "record.won" : "record.lost");
  return outcome.reason === "withdrawn" ? t("record.withdrawn") : verdict(outcome, you, String);
}

/**
 * Describes why `match` ended, from the viewer's side. Returns undefined for a reason that only the
 * game's or the shell's catalogue has.
 */
export function findReasonText({ outcome, you, seats, options }: PastMatch): string | undefined {
  // A duel in a world has no options. Its `forfeit` is deliberate, while a match's includes an absence.
  const kind = options == null ? "duel" : "match";
  const result = outcome.winners.length === 0 ? "noWinner" : outcome.winners.includes(you) ? "won" : "lost";
  // With more than two seats, the loser is not necessarily the player who left.
  if (seats.length > 2 && result !== "noWinner") return undefined;
  return t.find(`${kind}.${outcome.reason === "walkover" ? "forfeit" : outcome.reason}.${result}`);
}
