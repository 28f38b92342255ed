import { basename, dirname } from "node:path";
import { parseSync, Visitor } from "vite";
import { describe, expect, test } from "vitest";
import shell from "../src/text/en.json";

const components = import.meta.glob("../src/**/*.tsx", { eager: true, query: "?raw", import: "default" });
const games = import.meta.glob("../src/games/*/text/en.json", { eager: true, import: "default" });
const java = import.meta.glob("../../../{engine,games}/src/main/**/*.java", {
  eager: true,
  query: "?raw",
  import: "default",
});

const SPOKEN = ["aria-label", "alt", "label", "placeholder", "title"];

test("no component holds a word of its own", () => {
  const words = [];
  for (const [path, source] of Object.entries(components)) {
    const check = (text) => /\p{L}{2}/u.test(text ?? "") && words.push(`${path}: ${text.trim()}`);
    new Visitor({
      JSXText: ({ value }) => check(value.replace(/&\w+;/g, "")),
      JSXAttribute: ({ name, value }) => SPOKEN.includes(name.name) && check(value?.value),
    }).visit(parseSync(path, source).program);
  }
  expect(words).toEqual([]);
});

/** The codes in a Java package: those given to `refuse`, and the constants of its `Refusal`. */
function refusals(folder) {
  const pattern = (path) =>
    path.endsWith("/Refusal.java") ? /^ {2}(?:public .* String )?([A-Z_]+)\b(?![a-z])/gm : /refuse\("(\w+)"/g;
  return Object.entries(java)
    .filter(([path]) => path.includes(`/${folder}/`))
    .flatMap(([path, source]) => [...source.matchAll(pattern(path))].map(([, code]) => code));
}

describe("every refusal of the server has plain words", () => {
  const packages = Object.entries(games).map(([path, texts]) => [
    basename(dirname(dirname(path))).replaceAll("-", ""),
    texts,
  ]);
  test.each([["protocol", shell], ...packages])("%s", (folder, texts) => {
    const codes = refusals(folder);
    expect(codes).not.toEqual([]);
    expect(codes.filter((code) => !(`error.${code}` in { ...shell, ...texts }))).toEqual([]);
  });
});
