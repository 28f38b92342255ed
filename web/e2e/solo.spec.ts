import type { Locator, Page } from "@playwright/test";
import { expectHealth, moveButton } from "./duel";
import { DESKTOP, expect, expectAccessible } from "./harness";
import { test } from "./harness/solo";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const verdict = (page: Page) => page.getByRole("heading", { name: /You win!|You lost|A draw/ });

/** The number that the bot is after, whether or not it has been lucky already. */
const expectHidden = (page: Page, number: number) =>
  expect(page.getByRole("region", { name: "The number of Ada" })).toContainText(`Your number ${number}`);

/** The match clock is paused during a request to the worker, so one jump of the page's clock may not count. */
const fastForwardUntil = (page: Page, duration: number | string, expected: Locator) =>
  expect(async () => {
    await page.clock.fastForward(duration);
    await expect(expected).toBeVisible({ timeout: 2_000 });
  }).toPass({ timeout: 30_000 });

async function start(page: Page, game: string) {
  await page.goto(`?new=${game}`);
  await page.getByLabel("Your name").fill(" Ada ");
  await button(page, "Easy bot").click();
}

async function lock(page: Page, number: number) {
  await page.getByLabel("Your secret number").fill(String(number));
  await button(page, "Lock it").click();
  await expectHidden(page, number);
}

test("the home page offers only the bots, and loads no rules", async ({ visitor, host }) => {
  const page = await visitor();
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto("./");
  await expect(page.getByRole("article").getByRole("heading")).toHaveText([/Arena Duel/, /Number Guess/]);
  await expectAccessible(page);
  expect(urls.filter((url) => /rules|arena-duel|number-guess/.test(url))).toEqual([]);

  await page.getByRole("link", { name: "Play a bot" }).first().click();
  await button(page, "Easy bot").click();
  await expect(page.getByText("A name needs 1 to 24 visible characters.")).toBeVisible();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Easy bot").click();
  await expectHealth(page, { Ada: 100, Bot: 100 });
  expect(urls.filter((url) => url.includes("rules"))).toHaveLength(1);
  const tools = page.getByRole("banner").getByRole("button");
  expect(await tools.evaluateAll((all) => all.map((tool) => tool.ariaLabel))).toEqual([
    "Players",
    "How to play",
    "Settings",
  ]);

  await page.goto("./");
  await expect(page.locator("a, button, input")).toHaveText([
    "Umpire",
    "",
    /Arena Duel.*In play/,
    "Play a bot",
    "Play a bot",
    /game-icons/,
  ]);
  for (const path of [
    "?quick=arena-duel",
    "?leaders=arena-duel",
    "?record",
    "?match=x",
    "?guest",
    "#move=x",
  ]) {
    await page.goto(path);
    await expect(page.getByText("Beat the bot."), path).toBeVisible();
  }
  expect(urls.filter((url) => !url.startsWith(host.url) || url.includes("/api/"))).toEqual([]);
});

test("Arena Duel goes on through a reload, on its clock, to a replay and a rematch", async ({ visitor }) => {
  const page = await visitor();
  await page.clock.install();
  await start(page, "arena-duel");
  await expectHealth(page, { Ada: 100 });
  await page.clock.fastForward(3_000);
  await moveButton(page, "Special").click();
  await expect(moveButton(page, "Special")).toContainText("Ready in");
  const health = () => page.getByRole("meter").evaluateAll((bars) => bars.map((bar) => bar.ariaValueNow));
  await expect.poll(health).not.toEqual(["100", "100"]);

  await page.reload();
  await expect(moveButton(page, "Special")).toContainText("Ready in");
  expect(await health()).not.toEqual(["100", "100"]);
  await expectAccessible(page);

  // Ada says nothing more, so she defends to the end.
  await fastForwardUntil(page, "04:00", verdict(page));
  await button(page, "Replay").click();
  await expect(page.getByText(/Step \d+ of \d+/)).toBeVisible();
  await button(page, "Close the replay").click();
  await button(page, "Rematch").click();
  await expectHealth(page, { Ada: 100, Bot: 100 });
});

test("the hard bot of Arena Duel computes in a worker, not in the page", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("?new=arena-duel");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Hard bot").click();
  await moveButton(page, "Special").click();
  await expect(moveButton(page, "Special")).toContainText("Ready in");

  const hasLoadedRules = () =>
    performance.getEntriesByType("resource").some(({ name }) => /\/rules-/.test(name));
  expect(await page.evaluate(hasLoadedRules)).toBe(false);
  expect(await Promise.all(page.workers().map((worker) => worker.evaluate(hasLoadedRules)))).toEqual([true]);
});

test("Number Guess keeps its secret, score and options, in any tab", async ({ visitor }) => {
  const page = await visitor(DESKTOP);
  await page.clock.install();
  await start(page, "number-guess");
  await lock(page, 37);
  await page.reload();
  await expectHidden(page, 37);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expectHidden(tab, 37);

  // Each turn that runs out is guessed for Ada, so someone finds the number.
  await fastForwardUntil(page, "30:00", verdict(tab));
  await tab.close();
  await page.reload();
  const winner = (await verdict(page).textContent()) === "You win!" ? "Ada" : "Bot";
  const score = page.getByRole("list", { name: "Score" }).getByRole("listitem");
  await expect(score.filter({ hasText: "1 win" })).toContainText(winner);

  await button(page, "Lobby").click();
  await expect(page.getByText(/Room code|Lock the room|Change game/)).toHaveCount(0);
  await page.getByLabel("To", { exact: true }).fill("5");
  await expect(page.getByText("A range needs at least 10 numbers")).toBeVisible();
  await page.getByText("1–10", { exact: true }).click();
  await button(page, "Remove Bot").click();
  await button(page, "Yes, remove").click();
  await button(page, "Hard bot").click();
  await expectAccessible(page);
  await button(page, "Start the game").click();
  // The bot begins a rematch, and halving finds 5 at once.
  await lock(page, 5);
  await page.clock.fastForward(3_000);
  await expect(verdict(page)).toHaveText("You lost");
});

test("the clock stands still while the page is hidden", async ({ visitor }) => {
  const page = await visitor(DESKTOP);
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  await start(page, "number-guess");
  await expect(page.getByLabel("Your secret number")).toBeVisible();
  await hide(true);
  await page.clock.fastForward("30:00");
  await hide(false);
  await lock(page, 37);
});

test("a stored match that is damaged, outdated or absent leads to a new one", async ({ visitor }) => {
  const page = await visitor(DESKTOP);
  await start(page, "number-guess");
  await lock(page, 37);
  const link = page.url();
  await page.goto("./");
  const [key = "", table = ""] = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith("number-guess")) ?? [],
  );
  const spoiled: [string, boolean][] = [
    [table.replace(/(version\W+)\d+/, "$199"), true],
    [table.replace(/(number\W+)37/, "$1370"), true],
    [table.replace(/(seed\W+)\w/, "$1z"), true],
    [table.replace('"max":100', '"max":"many"'), true],
    [table.replace('"wins":', '"losses":'), false],
    [table.slice(0, -9), false],
    ["", false],
  ];
  for (const [stored, explained] of spoiled) {
    await page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [key, stored] as const);
    await page.goto("about:blank");
    await page.goto(link);
    await expect(button(page, "Easy bot"), stored).toBeVisible();
    await expect(page.getByText("can't be played any more")).toHaveCount(Number(explained));
  }
  await button(page, "Easy bot").click();
  await lock(page, 38);
  await page.goto("./#/r/%E0");
  await expect(page.getByRole("heading", { name: "Out of bounds!" })).toBeVisible();
});

test("with no storage, on plain HTTP, a match lasts for the page", async ({ visitor, host }) => {
  const page = await visitor({ ...DESKTOP, baseURL: host.url.replace("127.0.0.1", "lan.test") });
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.clock.install();
  await start(page, "number-guess");
  await lock(page, 37);
  await fastForwardUntil(page, "30:00", verdict(page));
  await button(page, "Rematch").click();
  await lock(page, 38);
  await button(page, "Players").click();
  await button(page, "Leave the room").click();
  await button(page, "Yes, give up my seat").click();
  await expect(page.getByRole("article")).toHaveCount(2);
  await expect(page.getByText("Your games")).toBeHidden();
});
