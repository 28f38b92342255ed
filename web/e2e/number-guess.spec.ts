import { DESKTOP, expect, expectAccessible, type Player, SMALL_PHONE, test } from "./harness";

const said = ({ page }: Player, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();
const getCard = ({ page }: Player, owner: string) =>
  page.getByRole("region", { name: `The number of ${owner}` });

async function tap(player: Player, number: number, submit: RegExp) {
  for (const digit of String(number)) await player.button(new RegExp(`^${digit}$`)).click();
  await player.button(submit).click();
}

async function type({ page }: Player, prompt: string, number: number) {
  await expect(page.getByText(prompt)).toBeVisible();
  await page.keyboard.type(`${number}\n`);
}

test("friends play by thumb and by keyboard, through a reload, a pause and a rematch", async ({ player }) => {
  const ada = await player("Ada", SMALL_PHONE);
  const bo = await player("Bo", { ...DESKTOP, colorScheme: "dark" });
  const room = await ada.host({ game: "number-guess" });
  await ada.page.getByText("60 s").click();
  await expect(ada.page.getByRole("radio", { name: "60 s" })).toBeChecked();
  await ada.page.getByLabel("To", { exact: true }).fill("5");
  await said(ada, /A range needs at least 10 numbers.*the game uses 1 to 100/);
  await ada.page.getByLabel("To", { exact: true }).fill(" ２０");
  // The field keeps the focus, and nothing confirms the range.
  await ada.page.keyboard.type("0");
  await bo.join(room);

  await said(ada, "Any from 1 to 200");
  await tap(ada, 37, /^Lock it$/);
  await said(bo, "Locked in");
  await expectAccessible(bo.page);
  await type(bo, "Hide a number", 162);
  await tap(ada, 100, /^Guess$/);
  await said(bo, "Your turn!");
  await bo.button(/^5$/).click();
  await bo.button(/^0$/).click();
  await bo.page.keyboard.press("Enter");
  await said(ada, "Bo guessed 50, which is too high.");
  await expect(ada.page.getByRole("main")).not.toContainText("162");

  await ada.page.reload();
  await expect(getCard(ada, "Bo").getByRole("img")).toHaveAccessibleName("Still possible: 101 to 200");
  await expect(getCard(ada, "Ada")).toContainText("Your number 37");
  await expectAccessible(ada.page);
  await tap(ada, 99, /^Guess$/);
  await said(ada, "That number is outside your range");

  await bo.page.goto("about:blank");
  const prompt = ada.page.locator(".guess-prompt");
  await expect(prompt).toHaveText(/^Paused for Bo The turn keeps its \d+ s\.$/);
  await bo.page.goto(`r/${room}`);
  await tap(ada, 162, /^Guess$/);
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(getCard(bo, "Ada")).toContainText("Secret number 37");
  await expect(ada.page.getByRole("listitem").filter({ hasText: "Halving" })).toContainText("8 guesses");
  await expectAccessible(bo.page);

  await bo.button("Replay").click();
  await said(bo, /Step \d of 4/);
  await bo.button("Close the replay").click();

  await ada.button("Rematch").click();
  await bo.button("Rematch").click();
  await tap(ada, 8, /^Lock it$/);
  await type(bo, "Hide a number", 9);
  await said(bo, "Your turn!");
  await expect(getCard(bo, "Ada")).toContainText("1 win");
  await type(bo, "Your turn!", 8);
  await expect(bo.page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("one person plays the hard bot, reloads mid-turn and gets a rematch", async ({ player }) => {
  const ada = await player("Ada");
  await ada.page.goto("?new=number-guess&bot");
  await ada.button("Hard bot").click();
  // Halving finds 25 with its second guess.
  await tap(ada, 25, /^Lock it$/);
  await tap(ada, 1, /^Guess$/);
  const verdict = ada.page.getByRole("heading", { name: /You win!|You lost/ });
  // One time in fifty, the bot has hidden a number that Ada tries.
  await expect(ada.page.getByText("guessed 50, which is too high.").or(verdict)).toBeVisible();

  await ada.page.reload();
  await expect(getCard(ada, "Bot")).toContainText("1 guess");
  if (!(await verdict.isVisible())) await tap(ada, 2, /^Guess$/);
  await expect(verdict).toBeVisible();

  await ada.button("Rematch").click();
  await tap(ada, 50, /^Lock it$/);
  await expect(verdict).toHaveText("You lost");
  await expect(getCard(ada, "Bot")).toContainText("No guess yet");
});
