import type { Outcome } from "@umpire/client";
import { t } from ".";
import { listOf } from "./catalogue";

/** Reasons for which a match stops before it is played out, which is no draw. */
const UNFINISHED = ["absence", "abandoned", "withdrawn"];

export const calledOff = ({ reason }: Outcome): boolean => reason.startsWith("rules-");

/** An outcome in a few words, as the viewer in seat `you` sees it. */
export function verdict(outcome: Outcome, you: number | null, name: (seat: number) => string): string {
  const { winners } = outcome;
  if (calledOff(outcome)) return t("end.calledOff");
  if (winners.length === 0) return t(UNFINISHED.includes(outcome.reason) ? "end.noWinner" : "end.draw");
  if (you !== null) return t(winners.includes(you) ? "end.won" : "end.lost");
  return t("end.winners", { count: winners.length, names: listOf(winners.map(name)) });
}
