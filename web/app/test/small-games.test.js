import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { ACTIONS, DAMAGE_TAKEN } from "../src/games/arena-duel/actions";
import { numberDuplicateNames } from "../src/player/labels";
import { describeResult, findReasonText } from "../src/player/result-text";

vi.mock("@umpire/client", () => import("../../client/src/index.ts"));
vi.mock("game-icon:broadsword", () => ({ default: "" }));
vi.mock("game-icon:checked-shield", () => ({ default: "" }));
vi.mock("game-icon:flame", () => ({ default: "" }));
vi.mock("../src/text/language", () => ({ language: { value: "en" } }));

test("Arena Duel's damage table equals the one in the rules", () => {
  const path = "../../../games/src/main/java/umpire/games/arenaduel/Action.java";
  const source = readFileSync(new URL(path, import.meta.url), "utf8");
  for (const own of ACTIONS) {
    const damage = ACTIONS.map((other) => DAMAGE_TAKEN[own][other]);
    expect(source).toContain(`case ${own.toUpperCase()} -> theirs.choose(${damage.join(", ")});`);
  }
});

test("repeated names get numbers that no other name has", () => {
  const seats = ["Bot", "Bot (2)", "Bot", "Ada", "Bot"].map((name) => ({ name }));
  const labels = numberDuplicateNames(seats).map(({ name }) => name);
  expect(labels).toEqual(["Bot", "Bot (2)", "Bot (3)", "Ada", "Bot (4)"]);
});

test.each([
  [{}, [0], "forfeit", "Won", "Your opponent left, or stayed offline."],
  [{}, [1], "walkover", "Lost", "You left, or stayed offline."],
  [{}, [], "withdrawn", "Withdrawn", "Nobody had answered the challenge."],
  [{}, [], "rounds", "A draw", undefined],
  [null, [1], "forfeit", "Lost", "You forfeited."],
  [null, [1], "disconnect", "Lost", "You disconnected."],
  [null, [], "disconnect", "A draw", "You both disconnected."],
])(
  "a past match with options %j, winners %j and reason %s",
  (options, winners, reason, result, reasonText) => {
    const match = { options, outcome: { winners, reason }, you: 0, seats: [{}, {}] };
    expect([describeResult(match), findReasonText(match)]).toEqual([result, reasonText]);
  },
);
