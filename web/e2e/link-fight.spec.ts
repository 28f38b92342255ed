import type { Page } from "@playwright/test";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE, test } from "./harness";

/** More pixels than the gloves cover, and fewer than they do with the burst of a hit. */
const BURST = 20_000;

async function plan(page: Page, strikes: string[], block: string) {
  const choose = (group: string, name: string) =>
    page.getByRole("radiogroup", { name: group }).getByText(name).click();
  for (const [i, strike] of strikes.entries()) {
    await choose(`Strike in round ${i + 1}`, strike);
    await choose(`Block in round ${i + 1}`, block);
  }
}

const energy = (page: Page, name: string) => page.getByRole("meter", { name: `Energy of ${name}` });
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

/** How many of the canvas's pixels have the colour of a hit. The fighters' gloves share it. */
const yellow = (page: Page) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return new Uint32Array(pixels ?? new ArrayBuffer(0)).filter((abgr) => abgr === 0xff3dc5ff).length;
  });

test("a link outlives its server, is claimed once, and replays for both", async ({ visitor, server }) => {
  const ada = await visitor(SMALL_PHONE);
  await ada.goto("?new=link-fight");
  await plan(ada, ["High", "Mid", "Low", "Mid", "High"], "Low");
  await ada.getByLabel("Your name").fill("Ada <b>");
  await expectAccessible(ada);
  await press(ada, "Make the link");
  await ada.getByRole("heading", { name: "Now send the link" }).waitFor();
  await expectAccessible(ada);
  const link = await ada.getByLabel("Link to this room", { exact: true }).inputValue();
  await ada.goto("about:blank");

  await server.kill();
  await server.start();

  const bo = await visitor({ ...DESKTOP, colorScheme: "dark", reducedMotion: "no-preference" });
  const latecomer = await visitor();
  for (const page of [bo, latecomer]) {
    await page.goto(link);
    await expect(page.getByRole("heading", { name: "Ada <b> challenges you!" })).toBeVisible();
  }
  await expect(bo.locator('meta[property="og:title"]')).toHaveAttribute("content", /Ada <b>/);
  await plan(bo, ["Low", "Low", "High", "Low", "High"], "Low");
  await bo.getByLabel("Your name").fill("Bo");
  await press(bo, "Fight!");

  await expect(bo.getByRole("cell").first()).toHaveText("High Hit!");
  await expect(bo.getByRole("heading", { name: "You lost" })).toBeHidden();
  await press(bo, "Skip to the result");
  await expect(bo.getByRole("heading", { name: "You lost" })).toBeVisible();
  await press(bo, "Watch again");
  await press(bo, "Pause");
  await expect(energy(bo, "Ada <b>")).toHaveAttribute("value", "100");

  await ada.goto("");
  await ada.getByRole("link", { name: /with Bo/ }).click();
  await press(ada, "Skip to the result");
  await expect(energy(ada, "Ada <b>")).toHaveAttribute("value", "75");
  await expect(energy(ada, "Bo")).toHaveAttribute("value", "0");
  await expect(ada.getByRole("cell")).toHaveText([
    ...["High Hit!", "Mid Hit!", "Low Blocked!", "Mid Hit!", "High Hit!"],
    ...["Low Blocked!", "Low Blocked!", "High Hit!", "Low Blocked!", ""],
  ]);
  await expectAccessible(ada);
  await expect(ada.locator("canvas"), "the fighters, on a page taller than the phone").toBeVisible();

  await press(ada, "Step back");
  await expect(ada.getByText("Bo has 0 energy")).toBeAttached();

  await expect.poll(() => yellow(ada)).toBeGreaterThan(BURST);
  await press(ada, "Step back");
  await expect(ada.getByText("Bo strikes: Low. Ada <b> blocks: Low.")).toBeVisible();
  await expect.poll(() => yellow(ada)).toBeLessThan(BURST);

  await press(ada, "Replay");
  await ada.getByRole("slider", { name: /Step \d+ of 11/ }).fill("2");
  await expect(energy(ada, "Bo")).toHaveAttribute("value", "75");

  await expect(latecomer.getByRole("heading", { name: "Ada <b> wins" })).toBeVisible();
  await expect(latecomer.getByText("This challenge is already claimed: Bo answered first.")).toBeVisible();

  await ada.goto("about:blank");
  await press(bo, "Fight back");
  await expect(bo.getByText("You strike first")).toBeVisible();
  await press(bo, "Send the challenge");
  await expect(bo.getByRole("heading", { name: "Now send the link" })).toBeVisible();
  await ada.goto(link);
  await expect(ada.getByText("Bo fights back!")).toBeVisible();
  await ada.getByRole("link", { name: "Answer the challenge" }).click();
  await expect(ada.getByRole("heading", { name: "Bo challenges you!" })).toBeVisible();
});

test("the bot answers a plan made by keyboard, and the bout plays to its end", async ({ player }) => {
  const { page } = await player("Ada", DESKTOP);
  await page.clock.install();
  await page.goto("?new=link-fight&bot");
  const first = page.getByRole("radiogroup", { name: "Strike in round 1" });
  await first.getByRole("radio", { name: "High" }).press("Space");
  await page.keyboard.press("ArrowDown");
  await page.getByLabel("Your name").press("Enter");
  await expect(page.locator("canvas")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(2_000);
    await expect(page.getByText(/^Decided/)).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await expect(page.getByRole("cell").first()).toContainText("Mid");

  await page.setViewportSize({ width: 390, height: 760 });
  const again = page.getByRole("link", { name: "Fight again" });
  await expect(again).toBeInViewport({ ratio: 1 });
  await again.click();
  await expect(page.getByRole("button", { name: "Fight the bot" })).toBeVisible();
});
