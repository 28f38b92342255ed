import type { Card, Move, Options, Proposal, Report, Side, View } from "../../generated/resistance";
import type { ScreenProps } from "../game";

export type Props = ScreenProps<View, Move, Options>;
export type Ballot = "approve" | "reject";

export const listSeats = ({ plan }: View): number[] =>
  Array.from({ length: plan.players }, (_, seat) => seat);

export const getNextLeader = ({ leader, plan }: View): number => (leader + 1) % plan.players;

export const getResult = ({ success }: Report): Card => (success ? "success" : "fail");

/** Whether a mission is being proposed, voted on or played. */
export const isMissionOpen = ({ phase }: View): boolean => phase !== "accuse" && phase !== "ended";

/** Returns null if the vote closed without a ballot from `seat`. */
export function getBallot({ approvals, refusals }: Proposal, seat: number): Ballot | null {
  if (approvals.includes(seat)) return "approve";
  return refusals.includes(seat) ? "reject" : null;
}

/** Returns the vote that led to the current phase, if one did. */
export function getPrecedingVote({ phase, rejections, proposals }: View): Proposal | undefined {
  return phase === "mission" || (phase === "propose" && rejections > 0) ? proposals.at(-1) : undefined;
}

/** Returns null until the roles are disclosed. */
export function getWinningSide({ outcome, view }: Props["match"]): Side | null {
  if (!outcome || !view.roles) return null;
  return ["successes", "commander-safe"].includes(outcome.reason) ? "resistance" : "spy";
}

/** Returns at most `maxCount` proposals: every approved one, and the latest rejected ones that fit. */
export function limitProposals(proposals: Proposal[], maxCount: number): Proposal[] {
  const excessCount = Math.max(0, proposals.length - maxCount);
  const omitted = proposals.filter(({ approved }) => !approved).slice(0, excessCount);
  return proposals.filter((proposal) => !omitted.includes(proposal));
}
