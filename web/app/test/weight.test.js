import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { homeWeight } from "../plugins/home-weight.js";

test("a home page over its limit fails the build", { timeout: 60_000 }, async () => {
  const outDir = mkdtempSync(join(tmpdir(), "umpire-site-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const root = join(import.meta.dirname, "..");
  const building = build({ root, logLevel: "silent", build: { outDir }, plugins: [homeWeight(10_000)] });
  await expect(building).rejects.toThrow(/weighs \d+ bytes gzipped; the limit is 10000/);
});
