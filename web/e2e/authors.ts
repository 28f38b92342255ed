import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { test as base, expect, Server } from "./harness";

export const EXAMPLES = fileURLToPath(new URL("../../examples/target/examples.jar", import.meta.url));

/** Against a server as an author runs it, with the examples' jar. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server(["--dev", "--games", EXAMPLES]);
      await server.start();
      await expect.poll(() => server.playgroundUrl).not.toBe("");
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

export const pane = (page: Page, name: string) => page.getByRole("region", { name });

export async function openPlayground(page: Page, server: Server, game: string): Promise<void> {
  await page.goto(server.playgroundUrl);
  await page.getByRole("combobox", { name: "game" }).selectOption(game);
  await page.getByRole("button", { name: "Start", exact: true }).click();
}
