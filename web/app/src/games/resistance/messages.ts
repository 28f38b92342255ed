import type { Proposal, Report } from "../../generated/resistance";
import { listOf } from "../kit";
import { getResult, getWinningSide, type Props } from "./selectors";
import { t } from "./text";

/** Returns a list of names that wraps only between them, since a name's last word may be what identifies it. */
export const formatNames = ({ seat }: Props, seats: number[]): string =>
  listOf(seats.map((each) => seat(each).name.replaceAll(" ", "\u00a0").replaceAll("…", "…\u2060")));

export function describeMission(report: Report, number: number): string {
  const fails = report.fails === 0 ? t("fails.none") : t("fails", { count: report.fails });
  return `${t(`mission.${getResult(report)}`, { number })} ${fails}`;
}

export const describeVote = ({ approved, approvals, refusals }: Proposal): string =>
  t(approved ? "vote.approved" : "vote.rejected", { yes: approvals.length, no: refusals.length });

/** Returns what is being decided, and by whom. */
export function describePhase({ match, seat }: Props): string {
  const { view, yourMove } = match;
  switch (view.phase) {
    case "propose":
      return t(yourMove ? "propose.you" : "propose.other", {
        name: seat(view.leader).name,
        count: view.teamSize,
      });
    case "vote":
      return t("vote.ask");
    case "mission":
      return t(yourMove ? "mission.you" : "mission.other");
    case "accuse":
      return t(yourMove ? "accuse.you" : "accuse.other");
    case "ended":
      return t(`won.${getWinningSide(match) ?? "spy"}`);
  }
}

/** Returns why the match ended, or else the last mission's result, or else the number of spies. */
export function describeStanding({ match: { view, outcome }, seat }: Props): string {
  if (view.accusation) {
    const { assassin, seat: accused } = view.accusation;
    return t("accuse.done", { assassin: seat(assassin).name, name: seat(accused).name });
  }
  if (outcome) return t.find(`reason.${outcome.reason}`) ?? "";
  const report = view.missions.at(-1);
  return report
    ? describeMission(report, view.missions.length)
    : t("opening", { spies: view.plan.spies, players: view.plan.players });
}
