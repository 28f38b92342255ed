import { DUEL } from "./duel";
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./harness";

const PLAN = { type: "plan", attacks: Array(5).fill("high"), blocks: Array(5).fill("low") };

test("a guest and their games survive cleared localStorage, a new name and a new device", async ({
  player,
  visitor,
  server,
}) => {
  const ada = await player("Ada");
  await ada.host(DUEL);
  await ada.page.goto("./?new=number-guess");
  await ada.page.getByLabel("Your name").fill("Adele");
  await ada.button("Create a room").click();
  await expect(ada.page.getByText("Free seat")).toBeVisible();
  expect(await server.api.openSession(ada.guest.token)).toMatchObject({ name: "Adele" });

  await ada.page.evaluate(() => localStorage.clear());
  await ada.page.goto("./");
  await expect(ada.page.getByRole("link", { name: "Adele" })).toBeVisible();
  await expect(ada.page.getByRole("link", { name: "In the lobby" })).toHaveCount(2);
  expect(await ada.page.evaluate(() => document.cookie)).toBe("");

  await ada.page.goto("./?guest");
  await ada.button("Show my recovery link").click();
  const laptop = await visitor(DESKTOP);
  await laptop.goto(await ada.page.getByRole("textbox", { name: "Your recovery link" }).inputValue());
  await laptop.getByRole("button", { name: "Continue here" }).click();
  await expect(laptop.getByText("Welcome back, Adele.")).toBeVisible();
  await laptop.goto("./");
  await expect(laptop.getByRole("link", { name: "In the lobby" })).toHaveCount(2);
});

test("an open home page reports an answer and a message, and spoils no result", async ({
  player,
  server,
}) => {
  const ada = await player("Ada");
  const { token } = await server.api.createGuest("Bo");
  const room = await ada.host({ game: "link-fight", move: PLAN });
  await ada.page.clock.install();
  await ada.page.goto("./");
  const row = ada.page.getByRole("region", { name: "Your games" }).getByRole("link");
  await expect(row).toContainText("Waiting");
  const height = await ada.page.evaluate(() => document.documentElement.scrollHeight);
  expect(height).toBeLessThan(1.65 * PHONE.viewport.height);

  const winningPlan = { ...PLAN, blocks: Array(5).fill("high") };
  await server.api.command(room, { type: "join", move: winningPlan }, token);
  await ada.page.clock.fastForward(5_000);
  await expect(row).toHaveText(/with BoSee the result$/);
  await expectAccessible(ada.page);
  await row.click();
  await ada.button("Skip").click();
  await expect(ada.page.getByRole("heading", { name: "You lost" })).toBeVisible();
  await ada.page.getByRole("link", { name: "Back to the games" }).click();
  await expect(row).toContainText("You lost");

  await server.api.command(room, { type: "chat", text: "again?" }, token);
  await ada.page.clock.fastForward(5_000);
  await expect(row).toContainText("New message");
  await row.click();
  await ada.button("Chat, 1 unread").click();
  await ada.button("Close").click();
  await ada.page.getByRole("link", { name: "Back to the games" }).click();
  await expect(row).toContainText("You lost");
});
