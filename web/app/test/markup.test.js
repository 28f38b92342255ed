import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ROOT = new URL("../../../", import.meta.url);
const PARSES_MARKUP =
  /(inner|outer|adjacent|set)HTML|document\.write|DOMParser|createContextualFragment|srcdoc/i;

test.each(["web/app/src/", "web/playground/src/", "examples/src/main/resources/", "cli/src/main/resources/"])(
  "nothing in %s turns a string into markup, so a name is text on every screen",
  (folder) => {
    const files = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((name) =>
      /\.(tsx?|js)$/.test(name),
    );
    expect(files).not.toEqual([]);
    expect(
      files.filter((name) => PARSES_MARKUP.test(readFileSync(new URL(folder + name, ROOT), "utf8"))),
    ).toEqual([]);
  },
);
