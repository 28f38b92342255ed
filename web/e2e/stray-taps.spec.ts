import { doubleTap, expect, expectAccessible, PHONE, test } from "./harness";

test("a double tap removes, leaves, changes and erases nothing", async ({ player, server }) => {
  const ada = await player("Ada");
  const room = await ada.host({ game: "resistance" });
  await ada.send(room, { type: "addBot" });
  const dialog = ada.page.getByRole("alertdialog");
  const doubleTapAndCancel = async (name: string) => {
    await doubleTap(ada.button(name));
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await expect(dialog).toHaveCount(0);
  };
  for (const name of ["Remove Bot", "Arena Duel", "Leave the room"]) await doubleTapAndCancel(name);
  await ada.page.goto("./?guest");
  await doubleTapAndCancel("Erase my name and chat");

  const { game, seats } = (await server.api.look(room)).room;
  expect([game, seats.map(({ name }) => name)]).toEqual(["resistance", ["Ada", "Bot"]]);
});

test("Back and the logo ask before they leave a rated match, and Back reopens no closed replay", async ({
  player,
  server,
}) => {
  const [ada, { token }] = [await player("Ada"), await server.api.createGuest("Bo")];
  const [{ room }] = await Promise.all([
    server.api.quickMatch("number-guess", token),
    server.api.quickMatch("number-guess", ada.guest.token),
  ]);
  const row = ada.page.getByRole("link", { name: /with Bo.*Your move/ });
  await ada.page.goto("./");
  await row.click();
  await expect(ada.button("Players and link")).toBeVisible();
  await ada.page.evaluate(() => history.back());
  await ada.button("Cancel").click();
  await expect(ada.page).toHaveURL(new RegExp(room.id));
  await expect(ada.page.getByRole("alertdialog")).toHaveCount(0);
  await ada.page.evaluate(() => history.back());
  await ada.button("Yes, leave").click();
  await row.click();
  await expect(ada.button("Players and link")).toBeVisible();
  await ada.page.getByRole("link", { name: "Back to the games" }).click();
  await expect(ada.page.getByRole("alertdialog")).toContainText("This match is rated.");
  await expectAccessible(ada.page);
  await ada.button("Yes, leave").click();
  await expect(row).toBeVisible();

  await server.api.command(room.id, { type: "leave" }, token);
  await ada.page.goto(`./?match=${room.matchId}`);
  await ada.button("Close the replay").click();
  await ada.page.goBack();
  await expect(ada.page).toHaveURL(server.url);
});

test("an unsent Link Fight plan survives a reload", async ({ player }) => {
  const { page } = await player("Ada");
  const readPlan = () =>
    page.getByRole("radio").evaluateAll((radios) => radios.map((radio) => radio.matches(":checked")));
  await page.goto("./?new=link-fight");
  await page.getByRole("button", { name: "Shuffle" }).click();
  const expectedPlan = await readPlan();
  expect(expectedPlan.filter(Boolean)).toHaveLength(10);
  await page.reload();
  await expect.poll(readPlan).toEqual(expectedPlan);
});

test("on a slow link, quick changes of options all count, and Start waits for typed ones", async ({
  player,
  server,
  gateway,
}) => {
  const ada = await player("Ada", { ...PHONE, baseURL: gateway.url });
  const room = await ada.host({ game: "resistance", options: { roles: [] } });
  const getOptions = async () => (await server.api.look(room)).room.options;
  gateway.delayMs = 400;
  for (const name of [/^Commander/, /^Deep cover/i]) await ada.page.getByRole("switch", { name }).click();
  await expect.poll(getOptions).toMatchObject({ roles: ["commander", "deep-cover"] });

  gateway.delayMs = 0;
  await ada.send(room, { type: "addBot" });
  await ada.send(room, { type: "configure", game: "number-guess" });
  await ada.page.getByLabel("To", { exact: true }).fill("900");
  gateway.delayMs = 400;
  await ada.page.getByLabel("From", { exact: true }).fill("500");
  await ada.button("Start the game").click();
  await expect(ada.button("Players and link")).toBeVisible();
  expect(await getOptions()).toMatchObject({ min: 500, max: 900 });
});
