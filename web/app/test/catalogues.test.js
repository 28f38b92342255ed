import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";

const english = import.meta.glob("../src/**/en.json", { eager: true, import: "default" });
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const blanks = (text) => [...new Set(text.match(/{{\w+}}/g))].sort();
const shape = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, blanks(text)]));

describe.each(Object.keys(english).map(dirname))("%s", (folder) => {
  const en = english[`${folder}/en.json`];

  test.each(["tr", "es"])("%s has the keys and blanks of English, and no empty text", (language) => {
    const texts = JSON.parse(read(`${folder}/${language}.json`));
    expect(shape(texts)).toEqual(shape(en));
    expect(Object.keys(texts).filter((key) => !texts[key].trim())).toEqual([]);
  });

  test("every singular has its plural", () => {
    const plurals = Object.keys(en)
      .filter((key) => key.endsWith("_one"))
      .map((key) => key.replace(/one$/, "other"));
    expect(Object.keys(en)).toEqual(expect.arrayContaining(plurals));
  });
});
