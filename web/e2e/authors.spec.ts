import type { Route } from "@playwright/test";
import { openPlayground, pane, test } from "./authors";
import { DESKTOP, expect, expectAccessible } from "./harness";

test("the home page leads to a jar's game, whose link brings a friend to its page", async ({ player }) => {
  const ada = await player("Ada");
  const bo = await player("<i>Bo");
  await ada.page.goto("");
  await expect(ada.page.getByText("Bid on dice that you can't see")).toBeVisible();
  await expect(ada.page.getByText("Tic-tac-toe"), "it has no page").toBeHidden();
  await ada.page.getByRole("article", { name: "Liar's Dice" }).getByRole("button").click();
  await ada.page.waitForURL(/\/r\//);
  await bo.join(ada.page.url().split("/").at(-1) as string);
  // Until the page of the match's version has loaded, the lobby's page must not take input.
  const versionedPage = new Promise<Route>((resolve) => ada.page.route(/liars-dice@\d+\/page\.js/, resolve));
  await ada.button(/^Start/).click();
  await expect(bo.page.getByText("<i>Bo: 5")).toBeVisible();
  await expect(ada.button(/^Start/)).toBeHidden();
  await expect(ada.page.getByText("<i>Bo: 5")).toBeHidden();
  await (await versionedPage).continue();

  await expect(ada.page.getByText("<i>Bo: 5")).toBeVisible();
  const [first, second] = (await ada.button("Liar!").isVisible()) ? [ada, bo] : [bo, ada];
  await first.page.getByLabel("How many?").fill("31");
  await first.button("× 3").click();
  await expect(first.page.getByText("count must be from 1 to 30")).toBeVisible();
  await first.page.getByLabel("How many?").fill("11");
  await first.button("× 3").click();
  await second.button("× 2").click();
  await expect(second.page.getByText("Bid more dice")).toBeVisible();
  await second.button("Liar!").click();
  await expect(second.page.getByText(`${first.name} lost a die`)).toBeVisible();
  await expect(second.page.locator(".die").first()).toHaveCSS("width", "36px");
  await expectAccessible(first.page);
});

test("a game with no page is played by forms, with a clock and a history", async ({
  visitor,
  server,
  tolerated,
}) => {
  tolerated.push(/status of 409/);
  const page = await visitor(DESKTOP);
  const spectator = pane(page, "Spectator");
  const mark = async (player: number, cell: number) => {
    await pane(page, `Player ${player}`).getByLabel("cell").fill(String(cell));
    await pane(page, `Player ${player}`).getByLabel("cell").press("Enter");
  };
  await openPlayground(page, server, "tic-tac-toe");
  await mark(0, 4);
  await mark(1, 4);
  await expect(page.getByRole("alert")).toContainText("NOT_A_FREE_CELL");
  await mark(1, 8);
  await expect(spectator).toContainText("[4,8]");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Skip to the deadline" }).click();
  await expect(page.getByRole("status")).toHaveText("Over: time. Winning seats: 1");
  await page.getByRole("button", { name: 'Player 0: {"cell":4}' }).click();
  await expect(spectator).toContainText("[4]");
  await page.getByRole("button", { name: "Forward" }).click();
  await expect(spectator).toContainText("[4,8]");
  await page.getByRole("button", { name: "Back", exact: true }).click();
  await mark(1, 2);
  await expect(spectator).toContainText("[4,2]");
  await page.reload();
  await expect(spectator).toContainText("[4,2]");
});

test("the playground takes a move in each game that the server has", async ({ visitor, server }) => {
  const page = await visitor(DESKTOP);
  const click = (name: string | RegExp) =>
    page.getByRole("button", { name, disabled: false }).first().click();
  for (const { id, seating, bots } of await server.api.games()) {
    await test.step(id, async () => {
      await openPlayground(page, server, id);
      if (id === "link-fight") await planFight();
      if (seating === "open") await click("Join");
      await expect(pane(page, "Spectator").locator("pre")).toContainText("{");
      if (seating === "open" || bots.length === 0) return;
      if (id === "arena-duel") await click("Skip to the deadline");
      await click(/^Bot:/);
      await expect(pane(page, "History")).toContainText(`as the ${bots[0]} bot`);
    });
  }

  async function planFight() {
    await page.getByLabel("move?").check();
    for (const add of await page.getByRole("button", { name: /^\w+ \+$/ }).all()) {
      await add.click({ clickCount: 5 });
    }
  }
});

test("the playground without its token says where to get it", async ({ visitor, tolerated }) => {
  tolerated.push(/status of 401/);
  const page = await visitor(DESKTOP);
  await page.goto("playground");
  await expect(page.getByRole("main")).toContainText("Open the playground's URL that the server printed");
});
