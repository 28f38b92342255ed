import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, TV, test } from "./harness";
import { getRoleCard } from "./resistance-party";
import { ScriptedMatch } from "./resistance-script";

const HOST_NAME = "Alexandria Montgomery";
const GUEST_NAMES = [
  "Alexandria Richardson",
  "Christopher Johnson",
  "Christopher Johnsons",
  "Maximiliano Fernandez",
  "Maximiliano Fernandez",
  "Wolfeschlegelsteinhausen",
  "Wolfeschlegelsteinhauser",
  "Mohammed Abdulrahman 1",
  "Mohammed Abdulrahman 2",
  "Anastasia Papadopoulou",
  "Anastasia Papadopoulos",
];
const VIEWPORTS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 375, height: 667 },
  { width: 844, height: 390 },
];

/** Returns the text of each element of `locator` that is clipped, or that extends beyond the viewport. */
const listClippedTexts = (locator: Locator): Promise<string[]> =>
  locator.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        const isOutside = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
        return (
          isOutside || (element.matches("bdi, section") && element.scrollWidth > element.clientWidth + 1)
        );
      })
      .map((element) => element.textContent),
  );

/** Expects twelve distinct, unclipped labels on the seats, and the same ones in the grid of votes. */
async function expectDistinctSeats(page: Page): Promise<void> {
  const labels = await page.locator(".res-seat bdi").allInnerTexts();
  expect(new Set(labels).size).toBe(12);
  expect(await page.locator(".res-history bdi").allInnerTexts()).toEqual(labels);
  expect(await listClippedTexts(page.locator(".res-seat, .res-seat bdi, .res-dock button"))).toEqual([]);
}

test("twelve similar names fit phones and a TV, and the ending is revealed in order", async ({
  player,
  visitor,
  server,
}) => {
  const host = await player(HOST_NAME);
  const { page } = host;
  await page.clock.install();
  using match = await ScriptedMatch.start(server, host, GUEST_NAMES);
  const spies = match.listSeats("spy");
  await match.playMission(spies.slice(0, 1));
  await match.playMission();
  await match.playMission();

  // A page that has just loaded has no reveals to play.
  await page.reload();
  await expect(page.getByText("This mission fails only with two Fail cards.")).toBeVisible();
  await host.button("Hold to see your role").press("Enter");
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    await expect(getRoleCard(host)).toBeInViewport({ ratio: 1 });
    expect(await listClippedTexts(getRoleCard(host).locator("p, bdi"))).toEqual([]);
    await expectDistinctSeats(page);
  }

  await match.playMission(spies.slice(0, 2));
  for (let rejectionCount = 0; rejectionCount < 4; rejectionCount++) {
    await match.proposeTeam();
    await match.castVotes(12);
  }
  const leader = 8;
  match.disconnectSeat(leader);
  const tv = await visitor(TV);
  await tv.goto(`r/${match.roomId}/table`);
  await expect(tv.getByText(/^In \d+ s the lead passes to Mohammed 2\.$/)).toBeVisible();
  await expect(tv.getByText("If this team is rejected, the spies win.")).toBeVisible();
  await expectDistinctSeats(tv);
  expect(await listClippedTexts(tv.locator(".res-history :is(section, th, td)"))).toEqual([]);
  expect(await tv.evaluate(() => document.documentElement.scrollHeight)).toBe(TV.viewport.height);
  match.reconnectSeat(leader);
  await expectAccessible(tv);

  await page.reload();
  await expect(host.button("Hold to see your role")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
  await match.playMission(spies.slice(0, 1));
  await expect(page.locator("[data-reveal=vote]")).toBeVisible();
  const states = new Set<string>();
  while (await host.button("Replay").isHidden()) {
    states.add(
      await page.locator(".res").evaluate((screen) => {
        const count = (selector: string) => screen.querySelectorAll(selector).length;
        return `${screen.dataset.reveal}: ${count(".res-role")} role button, ${count(".res-role-icon")} roles`;
      }),
    );
    await page.clock.runFor(1_000);
  }
  expect([...states]).toEqual([
    "vote: 1 role button, 0 roles",
    "mission: 1 role button, 0 roles",
    "roles: 0 role button, 12 roles",
  ]);
});
