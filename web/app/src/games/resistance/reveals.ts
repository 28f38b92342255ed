import type { Card, Proposal, Report, View } from "../../generated/resistance";
import type { Props } from "./selectors";

/** A result that the page presents step by step. `proposalIndex` is the index in `View.proposals`. */
export type Reveal =
  | { kind: "vote"; proposalIndex: number; proposal: Proposal }
  | { kind: "mission"; proposalIndex: number; proposal: Proposal; report: Report }
  | { kind: "roles" };

/** A reveal in progress. `step` counts the elapsed entries of its `Schedule.stepTimesMs`. */
export type ActiveReveal = Reveal & { step: number };

export interface Schedule {
  stepTimesMs: number[];
  durationMs: number;
}

const STEP_INTERVAL_MS = 700;
const RESULT_DURATION_MS = 1_900;
const ROLES_DURATION_MS = 3_000;

/** Returns every result in `view`, oldest first. A later view's list starts with an earlier view's. */
export function listReveals({ proposals, missions, roles }: View): Reveal[] {
  const reveals = proposals.flatMap((proposal, proposalIndex): Reveal[] => {
    const vote: Reveal = { kind: "vote", proposalIndex, proposal };
    const report = proposal.approved ? missions[proposal.mission - 1] : undefined;
    return report ? [vote, { kind: "mission", proposalIndex, proposal, report }] : [vote];
  });
  return roles ? [...reveals, { kind: "roles" }] : reveals;
}

/** Returns a mission's cards with the successes first, so that the result is known as late as possible. */
export const listCards = ({ team, fails }: Report): Card[] =>
  team.map((_, index) => (index < team.length - fails ? "success" : "fail"));

/**
 * A vote has one step, which turns every ballot. A mission has one for each card and one for the result,
 * with a longer interval before the last card. No time depends on the result.
 */
export function getSchedule(reveal: Reveal): Schedule {
  if (reveal.kind === "roles") return { stepTimesMs: [], durationMs: ROLES_DURATION_MS };
  const cardCount = reveal.kind === "mission" ? reveal.report.team.length : 0;
  const stepTimesMs = Array.from(
    { length: cardCount + 1 },
    (_, index) => STEP_INTERVAL_MS * (index + (cardCount > 0 && index >= cardCount - 1 ? 2 : 1)),
  );
  return { stepTimesMs, durationMs: Math.max(...stepTimesMs) + RESULT_DURATION_MS };
}

/** The assassin's cue would otherwise disclose a mission's result while its cards are still turning. */
export function getCueDelayMs(view: View): number {
  const lastReveal = listReveals(view).at(-1);
  return lastReveal?.kind === "mission" && view.phase !== "vote" ? getSchedule(lastReveal).durationMs : 0;
}

/** Returns `match` as it was just before the result of `reveal`, so that no component can disclose it early. */
export function rewindMatch(match: Props["match"], reveal: Reveal): Props["match"] {
  if (reveal.kind === "roles") return match;
  const { view } = match;
  const { mission, leader, team, approvals, refusals } = reveal.proposal;
  const isVote = reveal.kind === "vote";
  const proposals = view.proposals.slice(0, reveal.proposalIndex + (isVote ? 0 : 1));
  return {
    ...match,
    outcome: null,
    yourMove: false,
    timeLeftMs: null,
    view: {
      ...view,
      phase: reveal.kind,
      mission,
      leader,
      team,
      teamSize: team.length,
      failsNeeded: view.plan.failsNeeded[mission - 1] ?? 1,
      rejections: proposals.filter((other) => other.mission === mission && !other.approved).length,
      acted: isVote ? [...approvals, ...refusals] : team,
      proposals,
      missions: view.missions.slice(0, mission - 1),
      roles: null,
      accusation: null,
    },
  };
}
