import { DESKTOP, expect, photograph, preview, TV, test } from "./harness";

const PREVIEW = { viewport: { width: 1200, height: 630 }, deviceScaleFactor: 2 / 3 };

test("the home page", async ({ visitor }) => {
  const page = await visitor({ viewport: { ...DESKTOP.viewport, height: 1220 } });
  await page.goto("./");
  await expect(page.getByRole("article").first()).toBeVisible();
  await photograph(page, "home");
});

test("a lobby on a TV", async ({ player, visitor }) => {
  const ada = await player("Ada");
  const room = await ada.host({ game: "resistance" });
  const tv = await visitor({ ...TV, deviceScaleFactor: 0.625, colorScheme: "dark" });
  await ada.fill(room, ["Bo", "Cy", "Di"]);
  await tv.goto(`r/${room}/table`);
  await expect(tv.getByText("Waiting for 1 more player")).toBeVisible();
  await photograph(tv, "table");
});

test("a player's record", async ({ player, server: { api } }) => {
  const ada = await player("Ada", DESKTOP);
  for (const [i, name] of ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].entries()) {
    const rival = await api.createGuest(name);
    const seek = (token: string) => api.quickMatch("number-guess", token);
    const [{ room, match }] = await Promise.all([seek(ada.guest.token), seek(rival.token)]);
    // A match is rated only once both have moved.
    const lockCommand = { type: "move", turn: match?.turn ?? 0, move: { type: "lock", number: 42 } } as const;
    for (const { token } of [ada.guest, rival]) await api.command(room.id, lockCommand, token);
    await api.command(room.id, { type: "leave" }, (i % 3 === 1 ? ada.guest : rival).token);
  }
  await ada.page.goto("./?record");
  await expect(ada.page.getByText("5 wins")).toBeVisible();
  await photograph(ada.page, "record");
});

test("the pictures of link previews", async ({ visitor, server }) => {
  const page = await visitor(PREVIEW);
  await page.goto("./");
  await expect(page.getByRole("article").first()).toBeVisible();
  await preview(page, "home");
  for (const { id } of await server.api.games()) {
    await page.goto("./");
    await page.locator(`[aria-labelledby="card-${id}"] .poster`).evaluate((poster) => {
      Object.assign(poster.style, { position: "fixed", inset: "0", height: "100vh", border: "0" });
      document.body.replaceChildren(poster);
    });
    await preview(page, id);
  }
});
