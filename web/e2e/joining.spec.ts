import { DUEL, expectHealth, moveButton, pick } from "./duel";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE, test } from "./harness";

test("a code typed in lower case with a space leads in, and a wrong one is explained", async ({
  player,
  visitor,
  tolerated,
}) => {
  const ada = await player("Ada");
  await ada.page.goto("./");
  const card = ada.page.getByRole("article", { name: "Arena Duel" });
  await card.getByRole("button", { name: "Play with friends" }).click();
  const code = (await ada.page.locator(".room-code").textContent()) ?? "";
  await ada.page.getByText("20 s").click();

  const bo = await visitor(SMALL_PHONE);
  const enter = async (typed: string) => {
    await bo.getByLabel("Got a room code?").fill(typed);
    await bo.getByRole("button", { name: "Join" }).click();
  };
  await bo.goto("./");
  tolerated.push(/status of 40[04]/);
  await expect(ada.page.getByText("Only this machine can open this link.")).toBeVisible();
  await enter(" ");
  await expect(bo.getByText("Type the room's code")).toBeVisible();
  await enter("0O0O0");
  await expect(bo.getByText("No room has that code")).toBeVisible();
  await expectAccessible(bo);
  await enter(`${code.slice(0, 2)} ${code.slice(2)} `.toLowerCase());

  await expect(bo.getByText("Ada invites you to play")).toBeVisible();
  await expect(bo.getByLabel("Your name")).toBeFocused();
  await bo.keyboard.type("x".repeat(25));
  await bo.keyboard.press("Enter");
  await expect(bo.getByText("A name needs 1 to 24 visible characters.")).toBeVisible();
  await bo.getByLabel("Your name").fill(" Bo ");
  await bo.keyboard.press("Enter");
  await expectHealth(ada.page, { Bo: 100 });
  await expect(bo.getByRole("timer")).toHaveAccessibleName(/^(20|1\d) seconds left/);

  await bo.getByRole("link", { name: "Back to the games" }).click();
  await bo.getByRole("link", { name: /with Ada.*(Your move|In play)/ }).click();
  await expect(moveButton(bo, "Defend")).toBeVisible();
});

test("a shared link takes no seat until its tap, and a latecomer watches", async ({ player, visitor }) => {
  const ada = await player("Ada", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  // Chromium on Linux has no share sheet.
  await ada.page.addInitScript("navigator.share = async ({ url }) => { window.shared = url; }");
  await ada.host(DUEL);
  await ada.button("Copy link").click();
  await expect(ada.page.getByText("Link copied.")).toBeVisible();
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());
  await ada.button("Share").click();
  expect(await ada.page.evaluate("shared")).toBe(link);

  const [bo, late] = [await player("Bo"), await visitor()];
  for (const page of [bo.page, late]) {
    await page.goto(link);
    await expect(page.getByText("Ada invites you to play")).toBeVisible();
  }
  await expectAccessible(late);
  const tv = await visitor(DESKTOP);
  await tv.goto("./");
  await tv.getByLabel("Got a room code?").fill((await ada.page.locator(".room-code").textContent()) ?? "");
  await tv.getByRole("button", { name: "Use this screen as the TV" }).click();
  await expect(tv.getByText("Scan to join")).toBeVisible();
  await expect(ada.page.getByText("Free seat")).toBeVisible();
  await bo.button("Join the game").click();
  await expect(late.getByText("Every seat is taken, so you are watching")).toBeVisible();
  await expect(moveButton(late, "Attack")).toBeHidden();
  await pick(ada, "Attack");
  await pick(bo, "Defend");
  await expectHealth(late, { Ada: 94, Bo: 100 });
});

test("a link to nothing says so, and leads home", async ({ visitor, tolerated }) => {
  tolerated.push(/status of 404/);
  const page = await visitor();
  for (const path of ["no/such/page", "r/no-such-room"]) {
    await page.goto(path);
    await expect(page.getByText("There is nothing here.")).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("article", { name: "Arena Duel" })).toBeVisible();
});

test("a guest whom the server has forgotten plays on under the same name", async ({ player, tolerated }) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await bo.page.goto("./");
  await bo.page.evaluate((token) => {
    const key = "umpire:/:guests";
    localStorage.setItem(key, localStorage.getItem(key)?.replace(token, "forgotten") ?? "");
  }, bo.guest.token);
  tolerated.push(/status of 401/);
  await bo.join(await ada.host(DUEL));
  await expectHealth(ada.page, { Bo: 100 });
  await pick(bo, "Attack");
  await expect(ada.page.getByText("Locked in")).toBeVisible();
});
