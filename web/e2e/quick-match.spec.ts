import type { Page } from "@playwright/test";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE, test } from "./harness";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const card = (page: Page) => page.getByRole("article", { name: "Number Guess Battle" });

async function type(page: Page, prompt: string, number: number) {
  await expect(page.getByText(prompt)).toBeVisible();
  await page.keyboard.type(`${number}\n`);
}

test("two strangers are paired, finish their match and see both ratings move", async ({
  player,
  visitor,
}) => {
  const ada = (await player("Ada", SMALL_PHONE)).page;
  const bo = await visitor({ ...DESKTOP, colorScheme: "dark" });
  for (const page of [ada, bo]) {
    await page.goto("./");
    await card(page).getByRole("link", { name: "Quick match" }).click();
  }
  await expect(ada.getByText("Looking for an opponent")).toBeVisible();
  await bo.getByLabel("Your name").fill("Bo");
  await bo.keyboard.press("Enter");

  await type(ada, "Hide a number", 42);
  await type(bo, "Hide a number", 42);
  // The queue draws who guesses first.
  const first = (page: Page) => page.getByText("Your turn!").isVisible();
  await expect.poll(async () => (await first(ada)) || first(bo)).toBe(true);
  const [winner, loser] = (await first(ada)) ? [ada, bo] : [bo, ada];
  await type(winner, "Your turn!", 42);
  await expect(winner.getByText("Rating 1516 +16")).toBeVisible();
  await expect(loser.getByText("Rating 1484 −16")).toBeVisible();
  await expectAccessible(ada);

  await winner.getByRole("button", { name: "Rematch" }).click();
  await loser.goto("./");
  await expect(winner.getByText(/Waiting for \w+ to come back/)).toBeVisible();
  await card(loser).getByRole("link", { name: "Leaderboard" }).click();
  await expect(loser.getByRole("row")).toHaveText([/Rating/, /1516$/, /You.*1484$/]);
  await expectAccessible(loser);

  await link(loser, "Record").click();
  await expect(loser.getByText("0 wins · 1 loss")).toBeVisible();
  await expect(loser.getByRole("img", { name: /from 1500 to 1484/ })).toBeVisible();
  await expectAccessible(loser);
  await link(loser, "Replay").click();
  await expect(loser.getByText(/Step \d+ of \d+/)).toBeVisible();
});

test("a short wait offers a bot, and taking it leaves the queue", async ({ player }) => {
  const ada = await player("Ada", { ...SMALL_PHONE, locale: "tr" });
  await ada.page.clock.install();
  const asked = ada.page.waitForRequest(/queue$/);
  await ada.page.goto("./?quick=arena-duel");
  const request = await asked;
  await expect(ada.button(/Bot/)).toBeHidden();
  await ada.page.clock.fastForward(8_000);
  await expect(ada.button(/Bot/)).toBeVisible();
  await expectAccessible(ada.page);

  await ada.button(/Bot/).click();
  await expect(ada.page.getByRole("meter", { name: "Bot" })).toBeVisible();
  expect(request.failure()?.errorText).toBe("net::ERR_ABORTED");
});

test("a guest renames themselves, moves to another device and erases their name and chat", async ({
  player,
  visitor,
  server,
}) => {
  const [ada, bo] = [await player("Ada", SMALL_PHONE), await player("Bo")];
  const room = await bo.host({ game: "resistance" });
  await ada.send(room, { type: "join" });
  await ada.send(room, { type: "chat", text: "my phone number" });
  await bo.button(/^Chat/).click();
  await expect(bo.page.getByRole("log")).toContainText("my phone number");

  await ada.page.goto("./?guest");
  await ada.page.getByLabel("Your name", { exact: true }).fill("Adele");
  await ada.button("Save name").click();
  await expect(bo.page.getByRole("main")).toContainText("Adele");

  await ada.button("Make a link").click();
  const url = await ada.page.getByRole("textbox", { name: "Your one-time link" }).inputValue();
  await expectAccessible(ada.page);
  const laptop = await visitor(DESKTOP);
  await laptop.goto(url);
  await expectAccessible(laptop);
  await server.api.look(room, ada.guest.token);
  await laptop.getByRole("button", { name: "Move here" }).click();
  await expect(laptop.getByText("Welcome back, Adele.")).toBeVisible();
  await expect(server.api.look(room, ada.guest.token)).rejects.toMatchObject({ code: "BAD_TOKEN" });

  await link(laptop, "Profile").click();
  await laptop.getByRole("button", { name: "Erase my name and chat" }).click();
  await laptop.getByRole("button", { name: "Yes, erase" }).click();
  await expect(bo.page.getByRole("log")).toContainText("Nothing said yet");
  await expect(bo.page.getByRole("main")).toContainText("Anonymous");
});

test("the device that a guest has left says so, and claims no erasure", async ({
  player,
  server,
  tolerated,
}) => {
  tolerated.push(/status of 40[14]/);
  const ada = await player("Ada");
  await ada.host({ game: "resistance" });
  await ada.page.goto("./?guest");
  const { secret } = await server.api.handOver(ada.guest.id, ada.guest.token);
  await server.api.takeOver(secret);

  await ada.button("Erase my name and chat").click();
  await ada.button("Yes, erase").click();
  await expect(ada.page.getByText(/Ada has moved to another device|are erased/)).toHaveText(/has moved/);
  await link(ada.page, "Pick a game").click();
  await expect(card(ada.page)).toBeVisible();
  await expect(ada.page.getByRole("region", { name: "Your games" })).toBeHidden();

  await ada.page.goto(`./#move=${secret}`);
  await ada.button("Move here").click();
  await expect(ada.page.getByText("This link has been used")).toBeVisible();
  await expect(ada.button("Move here")).toBeHidden();
});

test("a guest who opens their link in the same browser, with a room open, stays themselves", async ({
  player,
  server,
  tolerated,
}) => {
  tolerated.push(/status of 401/);
  const ada = await player("Ada");
  await ada.host({ game: "resistance" });
  // The move revokes the room tab's socket, and its new guest arrives after the move.
  const other = await ada.page.context().newPage();
  await ada.page.route("**/api/players", async (route) => {
    await other.getByText("Welcome back").waitFor();
    await route.continue();
  });
  await other.route("**/api/takeovers", async (route) => {
    const [, response] = await Promise.all([ada.page.waitForRequest("**/api/players"), route.fetch()]);
    await route.fulfill({ response });
  });
  const { secret } = await server.api.handOver(ada.guest.id, ada.guest.token);
  await other.goto(`./#move=${secret}`);
  const renewed = ada.page.waitForResponse("**/api/players");
  await other.getByRole("button", { name: "Move here" }).click();
  await (await renewed).finished();
  await expect(ada.button("Leave the room")).toBeVisible();
  await other.goto("./");
  await expect(other.getByRole("region", { name: "Your games" })).toBeVisible();
});
