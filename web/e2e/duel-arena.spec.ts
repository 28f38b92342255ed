import { DESKTOP, expect, expectAccessible, pressByKeyboard, SMALL_PHONE, tabTo, test } from "./harness";
import { fromMiddle, health, World } from "./world";

test("two duel for stakes, by mouse and by touch, while a third follows the scoreboard to the wall", async ({
  player,
  server,
}) => {
  test.slow();
  const [ada, bo, cy] = await Promise.all([
    player("Ada", DESKTOP),
    player("<b>Bo</b>"),
    player("Cy", { ...SMALL_PHONE, colorScheme: "dark" }),
  ]);
  const world = new World(server, await ada.host({ game: "duel-arena" }));
  await Promise.all([bo.join(world.room), cy.join(world.room)]);
  await world.move(cy, { type: "walk", x: 88, z: 80 });
  await world.move(bo, { type: "setAutoRetaliate", on: false });

  await test.step("a tap walks, a click picks a player, and a challenge leaves the focus in the chat", async () => {
    await Promise.all([world.place(ada, 105, 67), world.place(bo, 106, 67)]);
    await expect(bo.button("Fight the sparring partner")).toBeVisible();
    await bo.page.locator("canvas").tap(await fromMiddle(bo.page, 32, 24));
    await expect.poll(async () => (await world.view(bo)).me).toMatchObject({ x: 107, z: 67 });
    const canvas = ada.page.locator("canvas");
    const onBo = await fromMiddle(ada.page, 93, 14);
    await expect(async () => {
      await canvas.hover(onBo);
      await expect(canvas).toHaveCSS("cursor", "pointer", { timeout: 200 });
    }).toPass({ timeout: 15_000 });
    await bo.button(/^Chat/).tap();
    await bo.page.getByRole("textbox").fill("hi");
    await canvas.click(onBo);
    await ada.page.getByRole("dialog", { name: bo.name }).getByRole("button", { name: "Challenge" }).click();
    await expect(ada.page.getByText("Challenge sent to <b>Bo</b>")).toBeVisible();
    await expect(bo.page.getByRole("region", { name: "Ada challenges you!" })).toBeVisible();
    await bo.page.keyboard.type(" there");
    await expect(bo.page.getByRole("textbox")).toHaveValue("hi there");
    await bo.page.keyboard.press("Escape");
    await expectAccessible(bo.page);
    await bo.button("Accept the challenge").tap();
  });

  await test.step("a change clears an acceptance, and is announced", async () => {
    for (const toggle of ["No movement", "No magic", /^Body/, /^Legs/]) await ada.button(toggle).click();
    await bo.button("No forfeit").tap();
    await expect(bo.page.getByText("the fight might never end")).toBeVisible();
    await bo.button("Accept the rules").tap();
    await expect(ada.page.getByText("<b>Bo</b> Accepted")).toBeVisible();
    await ada.button("No food").click();
    await expect(bo.page.getByRole("alert")).toContainText("turned on “No food”");
    await expect(bo.page.getByText("You Not yet accepted")).toBeVisible();
    await expectAccessible(bo.page);
    await Promise.all([bo.button("Accept the rules").tap(), ada.button("Accept the rules").click()]);
  });

  await test.step("quick clicks all count, a stake comes back, and an uneven one is warned of", async () => {
    await ada.button("Stake Ruby").click({ clickCount: 3 });
    await bo.button("Stake Ember staff").tap();
    await bo.button("Take back Ember staff").tap();
    await bo.button("More: Coins").tap();
    await bo.page.getByRole("textbox").fill("450k");
    await bo.button("Use this amount").tap();
    await expect(bo.page.getByText("Type a whole number from 1 to 100,000.")).toBeVisible();
    await bo.page.getByRole("textbox").fill("45,000");
    await bo.button("Use this amount").tap();
    await expect(bo.page.getByRole("alert")).toContainText("you risk 45,000 coins to win 7,500 coins");
    await expect(ada.page.getByRole("alert")).toContainText("took back Ember staff");
    await expectAccessible(ada.page);
    await ada.button("Accept the stakes").click();
    await expect(ada.page.getByText("You Accepted")).toBeVisible();
    await world.move(bo, { type: "unstake", index: 0 }, { type: "stake", slot: 0, quantity: 3001 });
    await expect(ada.page.getByRole("alert")).toContainText("lowered Coins from 45,000 to 3,001");
    await world.move(bo, { type: "unstake", index: 0 }, { type: "stake", slot: 0, quantity: 45_000 });
    await expect(ada.page.getByRole("region", { name: bo.name })).toContainText("45,000");
    await expect(bo.page.getByRole("region", { name: "Your stake" })).toContainText("45,000");
    const getLeftEdge = async (name: string) =>
      (await bo.page.getByRole("region", { name }).boundingBox())?.x;
    const stakeLeftEdge = await getLeftEdge("Your stake");
    await Promise.all([bo.button("Accept the stakes").tap(), ada.button("Accept the stakes").click()]);
    await expect(bo.page.getByRole("region", { name: "A win brings" })).toContainText("Ruby × 3 worth 7,500");
    expect(await getLeftEdge("A loss costs")).toBe(stakeLeftEdge);
    await expect(bo.page.getByRole("listitem").filter({ hasText: "No food" })).toBeInViewport();
    await expect(bo.page.getByText("There is no way back")).toBeVisible();
    await expectAccessible(bo.page);
    await Promise.all([
      bo.button("Accept and fight").tap(),
      ada.button("Accept and fight").click(),
      expect(bo.page.getByRole("alert")).toHaveText(/^[123]/),
    ]);
  });

  await cy.button("Ada vs").tap();

  await test.step("the fight, with a lost connection in it", async () => {
    await expect(bo.page.getByRole("img", { name: "No food" })).toBeVisible();
    await expect(bo.button("Forfeit")).toBeVisible();
    await bo.page.getByRole("link", { name: "Back to the games" }).tap();
    await expect(bo.page.getByRole("alertdialog")).toContainText("You have something at stake.");
    await bo.page.keyboard.press("Escape");
    const prayerIcons = await bo
      .button(/^Protect from/)
      .evaluateAll((buttons) => buttons.map((button) => button.querySelector("path")?.getAttribute("d")));
    expect(new Set(prayerIcons).size).toBe(3);
    await bo.button("Eat Roast pike").first().tap();
    await expect(bo.page.getByText("rules forbid that")).toBeVisible();
    await bo.page.goto("about:blank");
    await expect.poll(() => world.listAbsentSeats(ada)).toHaveLength(1);
    await bo.page.goBack();
    await expect.poll(() => world.listAbsentSeats(ada)).toHaveLength(0);
    await expect(cy.page.getByText("Watching from the wall")).toBeVisible({ timeout: 30_000 });
    await expectAccessible(cy.page);
    await bo.button("Protect from melee").tap();
    await ada.button(/^Attack/).click();
    await expect(ada.page.getByText("Their prayer weakens your style (Melee).")).toBeVisible();
    await bo.button("Protect from melee").tap();
    for (const act of ["Drink Brawn potion", "Power for melee"]) await ada.button(act).click();
    await expect(cy.page.getByText("Ada wins!")).toBeVisible({ timeout: 120_000 });
    expect(await health(cy.page, bo.name)).toBe(0);
  });

  await expect(ada.page.getByRole("dialog", { name: "Victory!" })).toContainText("Coins × 45,000");
  await expect(bo.page.getByRole("dialog", { name: "Defeat" })).toContainText("Ada struck you down.");
  await expectAccessible(bo.page);
  await ada.button("Carry on").click();
  await expect(ada.button("Coins × 145,000")).toBeVisible();
  await bo.button("Carry on").tap();
  await bo.button("Pack").tap();
  await expect(bo.button("Coins × 55,000")).toBeVisible();
});

test("a lone visitor enters the public world and duels the sparring partner by keyboard", async ({
  visitor,
}) => {
  const page = await visitor(DESKTOP);
  const button = (name: string) => page.getByRole("button", { name });
  const press = async (name: string) => {
    await expect(button(name)).toBeEnabled();
    await pressByKeyboard(button(name));
  };
  await page.goto("");
  await pressByKeyboard(page.getByRole("link", { name: "Enter the world" }));
  await tabTo(page.getByLabel("Your name"));
  await page.keyboard.type("Di\n");
  await expect(button("Fight the sparring partner")).toBeVisible();
  await expect(page.getByText("Public world")).toBeVisible();
  await expect(page.getByRole("img", { name: "Bot" })).toBeVisible();
  await expectAccessible(page);

  for (const name of [
    "Fight the sparring partner",
    // The bot's dice are unseeded. With a joke weapon and no boost it needs minutes to kill.
    "No potions",
    "Joke weapons",
    "Accept the rules",
    "Accept the stakes",
    "Accept and fight",
  ]) {
    await press(name);
  }
  await expect(button("Forfeit")).toBeVisible();
  const retaliation = page.getByRole("switch", { name: "Auto-retaliate" });
  await expect(retaliation).toBeChecked();
  await pressByKeyboard(retaliation);
  await expect(retaliation).not.toBeChecked();
  await press("Equip Rubber haddock");
  await expect(button("Equip Rubber haddock")).toBeHidden();
  await page.keyboard.press("a");
  await expect(page.getByRole("button", { name: /^Attack/ })).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("4");
  await expect(button("Power for melee")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("Only a dagger or a greatsword has a special attack.")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("Tap Attack, or your opponent.")).toBeVisible();
  await page.keyboard.press("e");
  await expect(button("Eat Roast pike")).toHaveCount(7);

  await press("Forfeit");
  await press("Yes, give up");
  await expect(page.getByRole("dialog", { name: "Defeat" })).toContainText("You gave up");
  await page.keyboard.press("Escape");
  await expect(button("Fight the sparring partner")).toBeVisible();
});

test("a chat line is drawn over its speaker, unless they are muted", async ({ player, server }) => {
  const ada = await player("Ada", DESKTOP);
  await ada.page.addInitScript(`
    window.drawnTexts = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...position) {
      drawnTexts.add(text);
      fillText.call(this, text, ...position);
    };`);
  const listDrawnTexts = () => ada.page.evaluate("[...drawnTexts]");
  const room = await ada.host({ game: "duel-arena" });
  const { token } = await server.api.createGuest("Bo");
  await server.api.command(room, { type: "join" }, token);
  await server.api.command(room, { type: "chat", text: "first" }, token);
  await expect.poll(listDrawnTexts).toContain("first");

  await ada.button(/^Chat/).click();
  await ada.button("Mute Bo").click();
  await server.api.command(room, { type: "chat", text: "second" }, token);
  await ada.send(room, { type: "chat", text: "third" });
  await expect.poll(listDrawnTexts).toContain("third");
  expect(await listDrawnTexts()).not.toContain("second");
});

test("gear, tactics, the bank and the restock fit a small phone", async ({ player, server }) => {
  const eve = await player("Eve", SMALL_PHONE);
  const world = new World(server, await eve.host({ game: "duel-arena" }));
  await eve.button("Walk to: Bank").tap();

  const tap = async (...names: (string | RegExp)[]) => {
    for (const name of names) await eve.button(name).tap();
  };
  await tap("Invite friends");
  await expect(eve.button("Copy")).toBeVisible();
  await tap("Close");
  await tap("Pack", "Raven longbow", "Equip Raven longbow", "Brawn potion", "Drop", "Yes, destroy it");
  await expect(eve.button("Brawn potion")).toBeHidden();
  await tap("Tactics", "Rapid");
  await expect(eve.page.getByText("Every 3 s")).toBeVisible();
  await tap("Frost");
  await expect(eve.page.getByText("Hits up to 16")).toBeVisible();
  await tap(/^Gear/);
  const getBox = (item: RegExp) => eve.button(item).boundingBox();
  const [helm, boots] = [await getBox(/^Take off .*helm/), await getBox(/^Take off .*boots/i)];
  expect(helm?.x, "the paper doll has the helm above the boots").toBe(boots?.x);
  expect(helm?.y).toBeLessThan(boots?.y ?? 0);
  await tap("Take off Iron helm");
  await expectAccessible(eve.page);

  await expect(eve.button("Open the bank")).toBeVisible({ timeout: 30_000 });
  const chest = await fromMiddle(eve.page, -58, -58);
  await eve.page.locator("canvas").tap(chest);
  await tap("Restock");
  await eve.button("Withdraw Gilded helm").click({ clickCount: 2, delay: 80 });
  await tap("Deposit Ruby", /^5$/);
  for (const cell of [
    "Deposit Brawn potion",
    "Deposit Iron helm",
    "Deposit Gilded helm",
    "Withdraw Ruby × 5",
  ]) {
    await expect(eve.button(cell)).toBeVisible();
  }
  await expect(eve.button("Deposit Iron dagger")).toBeHidden();
  await expectAccessible(eve.page);
  for (const slot of ["cape", "amulet", "body", "legs", "gloves"] as const)
    await world.move(eve, { type: "unequip", slot });
  await expect(eve.page.getByText("Pack · 28/28")).toBeVisible();
  await tap("Restock");
  await expect(eve.page.getByText("Your pack is full.")).toBeVisible();
  await tap("Deposit Roast pike", /^5$/);
  await expect(eve.button("Withdraw Roast pike × 5")).toBeVisible();
  await tap("Deposit all");
  await expect(eve.page.getByText("Pack · 0/28")).toBeVisible();
});
