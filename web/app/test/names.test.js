import { describe, expect, test } from "vitest";
import { abbreviateNames } from "../src/ui/abbreviate-names";
import { splitName } from "../src/ui/split-name";

test("a name that starts unlike the others is not split", () => {
  expect(splitName("Ada", ["Ada", "Alan", "Bo"])).toBeUndefined();
});

test.each([
  [
    ["Alexandria Smith", "Alexandria Jones"],
    ["Smith", "Jones"],
  ],
  [
    ["Alex", "Alex (2)"],
    ["Alex", "(2)"],
  ],
  [
    ["Maximiliana1", "Maximiliana2"],
    ["iana1", "iana2"],
  ],
  [
    ["👩‍🚀👩‍🚀👩‍🚀👩‍🚀👩‍🚀a", "👩‍🚀👩‍🚀👩‍🚀👩‍🚀👩‍🚀b"],
    ["👩‍🚀👩‍🚀👩‍🚀a", "👩‍🚀👩‍🚀👩‍🚀b"],
  ],
])("%j pins the parts that differ", (names, expected) => {
  const parts = names.map((name) => splitName(name, names));
  expect(parts.map(({ head, pinned, tail }) => head + pinned + tail)).toEqual(names);
  expect(parts.map(({ pinned }) => pinned.trim())).toEqual(
    expected.map((text) => expect.stringContaining(text)),
  );
  expect(parts.some(({ isAmbiguous }) => isAmbiguous)).toBe(false);
});

test("names whose pinned parts are equal are ambiguous", () => {
  const names = ["Alexander Lee 1", "Alexander Lee 2", "Alexandra Kim 1", "Alexandra Kim 2"];
  expect(names.map((name) => splitName(name, names).isAmbiguous)).toEqual([true, true, true, true]);
});

describe("abbreviateNames", () => {
  const listLabels = (names) => [...abbreviateNames(new Map(names.entries())).values()];

  test.each([
    ["Ada | Bot | Bot (2)", "Ada | Bot | Bot (2)"],
    ["Alexandria Montgomery | Bo", "Alexandria | Bo"],
    ["Alexandria Montgomery | Alexandria Richardson", "Alexandria M | Alexandria R"],
    ["Alexandria | Alexandria Montgomery", "Alexandria | Alexandria M"],
    ["Wolfeschlegelsteinhausen | Wolfeschlegelsteinhauser", "Wolfeschl…usen | Wolfeschl…user"],
    ["Christopher Johnson | Christopher Johnsons", "Christoph…son | Christoph…sons"],
    ["Maximiliano Fernandez | Maximiliano Fernandez (2)", "Maximiliano | Maximiliano (2)"],
    ["Maximiliano Fernandez | Maximiliano Fernandez (bot)", "Maximiliano | Maximiliano (bot)"],
    [`${"👩‍🚀".repeat(12)} | Bo`, `${"👩‍🚀".repeat(9)}… | Bo`],
  ])("%s", (names, expected) => {
    expect(listLabels(names.split(" | "))).toEqual(expected.split(" | "));
  });

  test("keeps every label when a bot takes over a seat", () => {
    const [first, second] = listLabels(["Alexandria Montgomery", "Alexandria Montrose"]);
    expect(listLabels(["Alexandria Montgomery (bot)", "Alexandria Montrose"])).toEqual([
      `${first} (bot)`,
      second,
    ]);
  });

  test("distinguishes names that differ at any two indexes", () => {
    const base = "Alexandria Montgomery Jr";
    const replaceAt = (name, index) => `${name.slice(0, index)}x${name.slice(index + 1)}`;
    for (let i = 0; i < base.length; i++) {
      for (let j = 0; j < i; j++) {
        const variants = [base, replaceAt(base, i), replaceAt(base, j), replaceAt(replaceAt(base, i), j)];
        const names = [...new Set(variants)];
        expect(new Set(listLabels(names)).size, names.join()).toBe(names.length);
      }
    }
  });
});
