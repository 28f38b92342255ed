import { describe, expect, test } from "vitest";
import {
  getCueDelayMs,
  getSchedule,
  listCards,
  listReveals,
  rewindMatch,
} from "../src/games/resistance/reveals";
import { computeRingPositions } from "../src/games/resistance/ring";
import { limitProposals } from "../src/games/resistance/selectors";

test.each(["portrait", "landscape"])("the %s ring runs clockwise for every player count", (orientation) => {
  for (let playerCount = 5; playerCount <= 12; playerCount++) {
    const angles = computeRingPositions(playerCount, orientation).map(({ x, y }) =>
      Math.atan2(y - 0.5, x - 0.5),
    );
    const steps = angles.map((angle, i) => (angle - angles.at(i - 1) + 2 * Math.PI) % (2 * Math.PI));
    expect(steps.filter((step) => step > 0)).toHaveLength(playerCount);
    expect(steps.reduce((sum, step) => sum + step)).toBeCloseTo(2 * Math.PI);
  }
});

const createProposal = (mission, approved) => ({
  mission,
  leader: 1,
  team: [0, 1],
  approvals: approved ? [0, 1, 2] : [0],
  refusals: [3, 4],
  approved,
});

describe("reveals", () => {
  const view = {
    phase: "ended",
    proposals: [createProposal(1, true), createProposal(2, false), createProposal(2, true)],
    missions: [
      { team: [0, 1], fails: 0, success: true },
      { team: [0, 1], fails: 1, success: false },
    ],
    plan: { failsNeeded: [1, 1] },
    roles: ["spy", "spy", "rebel", "rebel", "rebel"],
  };
  const match = { view, outcome: { winners: [0, 1], reason: "failures" } };
  const reveals = listReveals(view);

  test("are in the order of play", () => {
    expect(reveals.map(({ kind }) => kind)).toEqual(["vote", "mission", "vote", "vote", "mission", "roles"]);
  });

  test("rewind the match to hold only the earlier results", () => {
    for (const [index, reveal] of reveals.slice(0, -1).entries()) {
      const rewound = rewindMatch(match, reveal);
      expect(listReveals(rewound.view)).toEqual(reveals.slice(0, index));
      expect(rewound.outcome).toBeNull();
    }
  });

  test("delay the assassin's cue until the last mission has been shown", () => {
    const accusing = { ...view, phase: "accuse", roles: null };
    expect(getCueDelayMs(accusing)).toBe(getSchedule(reveals[4]).durationMs);
    expect(getCueDelayMs({ ...accusing, phase: "vote" })).toBe(0);
  });

  test("take the same time for a success and a failure, and turn a fail last", () => {
    expect(getSchedule(reveals[1])).toEqual(getSchedule(reveals[4]));
    expect(listCards(view.missions[1])).toEqual(["success", "fail"]);
  });
});

test("limitProposals keeps every approved proposal, and the latest rejected ones", () => {
  const proposals = [1, 2, 3, 4, 5].flatMap((mission) =>
    [false, false, false, false, true].map((approved) => createProposal(mission, approved)),
  );
  expect(limitProposals(proposals, 9).map(({ mission }) => mission)).toEqual([1, 2, 3, 4, 5, 5, 5, 5, 5]);
});
