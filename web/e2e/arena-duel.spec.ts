import { DUEL, expectHealth, moveButton, pick } from "./duel";
import { DESKTOP, expect, expectAccessible, OUTAGE, pressByKeyboard, tabTo, test } from "./harness";

test("a match goes on through a reload and a killed server, and is replayed", async ({
  player,
  server,
  tolerated,
}) => {
  const ada = await player("Ada");
  const bo = await player("Bo", { ...DESKTOP, colorScheme: "dark" });
  const bothSee = (Ada: number, Bo: number) =>
    Promise.all([ada, bo].map(({ page }) => expectHealth(page, { Ada, Bo })));
  await bo.join(await ada.host(DUEL));
  await pick(ada, "Special");
  await pick(bo, "Attack");
  await bothSee(82, 70);
  await expect(ada.button("Special")).toContainText("Ready in 3 rounds");
  await expect(
    ada.page
      .getByRole("row", { name: /^Special/ })
      .getByRole("cell")
      .first(),
  ).toHaveAccessibleName("You deal 30 and take 18");

  await test.step("a reload keeps the seat and the secret pick", async () => {
    await pick(bo, "Attack");
    await expect(ada.page.getByText("Locked in")).toBeVisible();
    await bo.page.reload();
    await expect(moveButton(bo.page, "Attack")).toHaveAttribute("aria-pressed", "true");
    await expectAccessible(bo.page);
    await pick(ada, "Defend");
    await bothSee(82, 64);
  });

  await test.step("one pick is made before the kill and one during it, and each counts once", async () => {
    await pick(ada, "Attack");
    await expect(bo.page.getByText("Locked in")).toBeVisible();
    tolerated.push(OUTAGE);
    await server.kill();
    await expect(ada.page.getByText("Connection lost")).toBeVisible();
    await pick(bo, "Attack");
    await Promise.all([server.start(), expectAccessible(ada.page)]);
    await bothSee(70, 52);
    await expect(ada.page.getByText("Connection lost")).toBeHidden();
  });

  for (const [adas, Ada, Bo] of [
    ["Attack", 58, 40],
    ["Special", 40, 10],
    ["Attack", 28, 0],
  ] as const) {
    await pick(ada, adas);
    await pick(bo, "Attack");
    await bothSee(Ada, Bo);
  }
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(bo.page.getByRole("heading", { name: "You lost" })).toBeVisible();
  await expectAccessible(ada.page);

  await test.step("the replay steps both ways, across the restart", async () => {
    await bo.button("Replay").click();
    const position = bo.page.getByRole("slider", { name: /of 7$/ });
    await position.fill("1");
    await expectHealth(bo.page, { Ada: 82, Bo: 70 });
    await bo.button("Step forward").click();
    await expectHealth(bo.page, { Ada: 82, Bo: 64 });
    await bo.page.keyboard.press("ArrowRight");
    await expectHealth(bo.page, { Ada: 70, Bo: 52 });
    await bo.button("Step back").click();
    await expectHealth(bo.page, { Ada: 82, Bo: 64 });
    await expect(position).toHaveAccessibleName("Step 3 of 7");
    await expectAccessible(bo.page);
    await bo.button("Close the replay").click();
  });

  await test.step("a rematch starts once both ask", async () => {
    await ada.button("Rematch").click();
    await expect(bo.page.getByText("Ada wants a rematch!")).toBeVisible();
    await bo.button("Rematch").click();
    await bothSee(100, 100);
    await expect(ada.page.getByText("Wins 1–0")).toBeVisible();
    await expect(bo.page.getByText("Wins 0–1")).toBeVisible();
  });
});

test("a newcomer plays the bot to the end, by keyboard alone", async ({ visitor }) => {
  const page = await visitor(DESKTOP);
  await page.goto("./");
  const card = page.getByRole("article", { name: "Arena Duel" });
  await pressByKeyboard(card.getByRole("link", { name: "Play a bot" }));
  await tabTo(page.getByLabel("Your name"));
  await page.keyboard.type("Ada");
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  const result = page.getByRole("heading", { name: /You win!|You lost|A draw/ });
  const prompt = page.getByText("Pick your move!");
  await expect(prompt).toBeVisible();
  await expect(page).toHaveTitle(/Your move/);
  while (!(await result.isVisible())) {
    // Special, or Attack while that rests: once one key has counted, the other does nothing.
    await page.keyboard.press("3");
    await page.keyboard.press("1");
    await expect(prompt).toBeHidden();
    await expect(prompt.or(result)).toBeVisible();
  }
  await expect(result).toBeFocused();
  await expect(page.getByText("Decided by knockout.")).toBeVisible();
  await pressByKeyboard(page.getByRole("button", { name: "Rematch" }));
  await expectHealth(page, { Ada: 100 });
});
