import type { Page } from "@playwright/test";
import { DUEL, expectHealth, moveButton, pick } from "./duel";
import { expect, PHONE, test } from "./harness";

const FIVE_MINUTES = 300_000;

test("with WebSockets blocked, long polling carries the match", async ({ player, gateway }) => {
  gateway.blocksSockets = true;
  const [ada, bo] = [await player("Ada", { ...PHONE, baseURL: gateway.url }), await player("Bo")];
  const polled = ada.page.waitForRequest(/\?wait=/);
  const room = await ada.host(DUEL);
  await polled;
  await bo.join(room);
  await pick(ada, "Special");
  await pick(bo, "Attack");
  await expectHealth(ada.page, { Ada: 82, Bo: 70 });
  await bo.send(room, { type: "chat", text: "ouch" });
  await expect(ada.page.getByText("Bo: ouch")).toBeVisible();
  await expect(ada.page.getByText("Connection lost")).toBeHidden();
});

test("a pick into a silently cut link shows a notice within 2 s, and counts on a new connection", async ({
  player,
  gateway,
}) => {
  const [ada, bo] = [await player("Ada", { ...PHONE, baseURL: gateway.url }), await player("Bo")];
  await ada.page.clock.install();
  await bo.join(await ada.host(DUEL));
  await pick(bo, "Defend");
  await expect(ada.page.getByText("Locked in")).toBeVisible();

  gateway.swallows = true;
  await pick(ada, "Attack");
  await ada.page.clock.fastForward(2_000);
  await expect(ada.page.getByText(/No answer from the server|Connection lost/)).toBeVisible({
    timeout: 1_000,
  });
  await ada.page.clock.fastForward(4_000);
  await expect(ada.page.getByText("Connection lost")).toBeVisible({ timeout: 1_000 });
  await expect(bo.page.getByText("Waiting for Ada")).toBeVisible();
  gateway.mend();
  await expectHealth(ada.page, { Ada: 94, Bo: 100 });
  await expect(ada.page.getByText(/No answer from the server|Connection lost/)).toBeHidden();
});

test("after SIGTERM, a page on a socket, one that polls and a quick-match search resume on the new process", async ({
  player,
  server,
  gateway,
  tolerated,
}) => {
  tolerated.push(/status of 50[23]/);
  gateway.blocksSockets = true;
  const [ada, bo] = [await player("Ada", { ...PHONE, baseURL: gateway.url }), await player("Bo")];
  await bo.join(await ada.host(DUEL));
  await pick(bo, "Special");
  await expect(ada.page.getByText("Locked in")).toBeVisible();

  const searcher = await player("Cy");
  const queued = searcher.page.waitForRequest(/queue$/);
  await searcher.page.goto("./?quick=number-guess");
  await queued;

  await server.kill("SIGTERM");
  await expect(searcher.page.getByText("can't be reached")).toBeVisible();
  for (const { page } of [ada, bo]) await expect(page.getByText("Connection lost")).toBeVisible();
  await pick(ada, "Attack");
  await server.start();
  await expectHealth(ada.page, { Ada: 70, Bo: 82 });
  await expectHealth(bo.page, { Ada: 70, Bo: 82 });
  for (const { page } of [ada, bo]) await expect(page.getByText(/connection/i)).toBeHidden();
  await expect(searcher.page.getByText("can't be reached")).toBeHidden();
});

test("a device whose clock is five minutes off shows the same time left", async ({ player }) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await bo.page.clock.setSystemTime(Date.now() + FIVE_MINUTES);
  await bo.join(await ada.host(DUEL));
  expect((await bo.page.evaluate(() => Date.now())) - Date.now()).toBeGreaterThan(FIVE_MINUTES * 0.9);
  const seconds = async (page: Page) => Number(await page.getByRole("timer").textContent());
  const gap = async () => {
    const [right, wrong] = await Promise.all([seconds(ada.page), seconds(bo.page)]);
    return right < 60 ? Math.abs(right - wrong) : Number.NaN;
  };
  await expect.poll(gap).toBeLessThanOrEqual(1);
});

test("two tabs share one seat, which is offline only when both have closed", async ({ player }) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await bo.join(await ada.host(DUEL));
  const link = ada.page.url();
  const openTab = async () => {
    const tab = await ada.page.context().newPage();
    await tab.goto(link);
    return tab;
  };
  const second = await openTab();
  await moveButton(second, "Special").click();
  await expect(moveButton(ada.page, "Special")).toHaveAttribute("aria-pressed", "true");
  await ada.page.close();
  await pick(bo, "Attack");
  await expectHealth(second, { Ada: 82, Bo: 70 });
  const notice = bo.page.getByText("Ada has lost connection.");
  await expect(notice).toBeHidden();

  await second.close();
  await expect(notice).toBeVisible();
  await expectHealth(await openTab(), { Ada: 82 });
  await expect(notice).toBeHidden();
});
