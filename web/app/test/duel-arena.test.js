import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseAmount } from "../src/games/duel-arena/amount";
import { isAtStake } from "../src/games/duel-arena/is-at-stake";
import { mergeRows } from "../src/games/duel-arena/sheets/bank-rows";
import { Camera } from "../src/games/duel-arena/stage/camera";
import { feet, recast } from "../src/games/duel-arena/stage/cast";

import { wrapText } from "../src/games/duel-arena/stage/speech";
import { chooseTapAction } from "../src/games/duel-arena/stage/tap-action";
import en from "../src/games/duel-arena/text/en.json";

const game = (path) => readFileSync(new URL(`../../../games/src/main/${path}`, import.meta.url), "utf8");
const lacking = (keys) => keys.filter((key) => !(key in en));

describe("the catalogue", () => {
  test("explains every refusal", () => {
    const codes = game("java/umpire/games/duelarena/refusal/Refusal.java").match(
      /(?<=^ {2})[A-Z_]+(?=[,;])/gm,
    );
    expect(codes).toContain("TERMS_CHANGED");
    expect(lacking(codes.map((code) => `error.${code}`))).toEqual([]);
  });

  test("describes every rule", () => {
    const rules = game("java/umpire/games/duelarena/terms/Rule.java").match(/(?<=\(")\w+/g);
    expect(rules).toHaveLength(10);
    expect(lacking(rules.map((rule) => `rule.${rule}.note`))).toEqual([]);
  });

  test("names every bundled item", () => {
    const { items } = JSON.parse(game("resources/manifests/duel-arena/items.json"));
    expect(lacking(items.map(({ name }) => `item.${name}`))).toEqual([]);
  });
});

describe("a typed amount", () => {
  test.each(["2500", " 2500 ", "2,500", "2.500", "2 500", "2.5k", "2,5 K", "２５００", "0.0025m"])(
    "%j is 2,500",
    (typed) => expect(parseAmount(typed)).toBe(2500),
  );

  test.each(["", "k", "-5", "2.5", "25,00", "1e3", "NaN", "1.2345k"])("%j is not guessed at", (typed) =>
    expect(parseAmount(typed)).toBeUndefined(),
  );
});

describe("a player on the canvas", () => {
  const view = (...xs) => ({
    fights: [],
    players: xs.map((x, seat) => ({ seat, x, z: 0, hp: 99, gear: [] })),
  });
  const x = (tile) => feet({ x: tile, z: 0 }).x;

  test("glides between ticks, and a new tick starts from where they are", () => {
    const cast = recast(recast(new Map(), view(0), 0), view(2), 1000);
    const actor = cast.get(0);
    expect([1000, 1325, 2000].map((now) => actor.place(now).x)).toEqual([x(0), x(1), x(2)]);
    recast(cast, view(4), 1325);
    expect([1325, 2000].map((now) => actor.place(now).x)).toEqual([x(1), x(4)]);
  });

  test("is put into an arena without crossing the map", () => {
    const cast = recast(recast(new Map(), view(0), 0), view(40), 1000);
    expect(cast.get(0).place(1000).x).toBe(x(40));
  });

  test("doesn't hide another on the same tile", () => {
    const [one, other] = recast(new Map(), view(3, 3), 0).values();
    expect(other.place(1000).x).toBeGreaterThan(one.place(1000).x);
  });
});

test("a bank row keeps its index when an item leaves or arrives", () => {
  const stack = (item, quantity) => ({ item, quantity });
  const rows = mergeRows([], [stack("helm", 1), stack("pike", 1), stack("pike", 1)]);
  expect(mergeRows(rows, [stack("cape", 1), stack("pike", 2)])).toEqual([
    stack("helm", 0),
    stack("pike", 2),
    stack("cape", 1),
  ]);
});

test.each([2, 16])("fighters %i tiles apart are both in view on a phone, and at least 50 px tall", (z) => {
  const [width, height, figureHeight] = [366, 400, 54];
  const fighters = [feet({ x: 0, z: 0 }), feet({ x: 0, z })];
  const camera = new Camera();
  camera.viewport = { width, height, rem: 16 };
  camera.frame(fighters, true, Infinity);

  expect(figureHeight * camera.zoom * camera.figureScale).toBeGreaterThanOrEqual(50);
  expect(fighters[0].y - figureHeight * camera.figureScale).toBeGreaterThan(camera.under({ x: 0, y: 72 }).y);
  expect(fighters[1].y).toBeLessThan(camera.under({ x: 0, y: height }).y);
});

test.each([
  ["gl", ["gl"]],
  ["good luck to you", ["good", "luck to", "you"]],
  ["a".repeat(280), ["aaaaaaa", "aaaaaaa", "aaaaaaa…"]],
])("overhead chat wraps to at most three lines (%#)", (text, expectedLines) => {
  expect(wrapText(text, (line) => line.length <= 7)).toEqual(expectedLines);
});

test("a duel is at stake from its countdown until it is decided", () => {
  const states = [undefined, "CONFIRMING", "COUNTDOWN", "FIGHTING", "FINISHED"];
  expect(states.filter((state) => isAtStake({ view: { duel: state && { state } } }))).toEqual([
    "COUNTDOWN",
    "FIGHTING",
  ]);
});

test("a pillar offers to forfeit, except under No forfeit", () => {
  const tapPillar = (rules) =>
    chooseTapAction({ me: {}, duel: { state: "FIGHTING", opponent: 1, rules } }, { use: "forfeit" });
  expect([tapPillar([]), tapPillar(["noForfeit"])]).toEqual(["askForfeit", "refuseForfeit"]);
});
