import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, SMALL_PHONE, TV, test } from "./harness";

const GAMES = readdirSync(new URL("../app/src/games", import.meta.url)).filter((name) => !name.includes("."));

/** The conditions that each game's own tests leave out. */
const PHONE_IN_TURKISH = { ...SMALL_PHONE, locale: "tr", colorScheme: "dark" } as const;
const TV_IN_SPANISH = { ...TV, locale: "es" };

async function expectFinished(page: Page): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/undefined|NaN|{{/);
  await expect(page.locator("blink"), "a name that became markup").toHaveCount(0);
  await expectAccessible(page);
}

for (const game of GAMES) {
  test(`${game} is accessible and fits, on a small phone and a TV`, async ({ player, visitor, server }) => {
    const info = (await server.api.games()).find(({ id }) => id === game);
    if (!info) throw new Error(`The server has no game ${game}`);
    const host = await player("<blink>Wolfeschlegelstei", PHONE_IN_TURKISH);
    await host.page.goto(`?new=${game}`);
    await expectFinished(host.page);
    // A game that opens with a move has only its own tests to make one.
    if (info.seating === "open" && !info.publicRoom) return;

    const room = await host.host({ game });
    await expectFinished(host.page);
    const tv = await visitor(TV_IN_SPANISH);
    await tv.goto(`r/${room}/table`);
    if (info.seating === "fixed") {
      await expectFinished(tv);
      for (let seated = 1; seated < info.maxSeats; seated++) await host.send(room, { type: "addBot" });
      if (info.maxSeats > 2) await host.button("Oyunu başlat").click();
      await expect(host.button("Oyuncular ve bağlantı")).toBeVisible();
      await expectFinished(host.page);
    }
    await expectFinished(tv);
    expect(await tv.evaluate(() => document.documentElement.scrollHeight)).toBe(TV.viewport.height);
  });
}
