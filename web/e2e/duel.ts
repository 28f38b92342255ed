import type { Locator, Page } from "@playwright/test";
import type { NewRoom } from "@umpire/client";
import { expect, type Player } from "./harness";

type Pick = "Attack" | "Defend" | "Special";

/** An Arena Duel that waits for its players, and for nothing else. */
export const DUEL = {
  game: "arena-duel",
  options: { countdownMs: 0, roundMs: 60_000, pauseMs: 0 },
} satisfies NewRoom;

export const moveButton = (page: Page, pick: Pick): Locator =>
  page.getByRole("button", { name: new RegExp(`^${pick}`) });

/** Waits for the round to open, as a click on a button that is `aria-disabled` does. */
export const pick = ({ page }: Player, action: Pick): Promise<void> => moveButton(page, action).click();

/** The health that a page shows for each name. */
export async function expectHealth(page: Page, health: Record<string, number>): Promise<void> {
  for (const [name, hp] of Object.entries(health)) {
    await expect(page.getByRole("meter", { name })).toHaveAttribute("aria-valuenow", String(hp));
  }
}
