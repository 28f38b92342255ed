import { EXAMPLES } from "./authors";
import { test as base, expect, expectAccessible, Server } from "./harness";

const WITH_GAME = ["--games", EXAMPLES];

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server(WITH_GAME);
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

async function restartServer(server: Server, options: string[]): Promise<void> {
  await server.kill("SIGTERM");
  server.options = options;
  await server.start();
}

test("a match whose game is missing is paused, and continues when the game is back", async ({
  player,
  server,
  tolerated,
}) => {
  tolerated.push(/ERR_CONNECTION|WebSocket|status of 503/);
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  const roomId = await ada.host({ game: "liars-dice" });
  await server.api.command(roomId, { type: "join" }, bo.guest.token);
  await server.api.command(roomId, { type: "start" }, ada.guest.token);
  const dice = ada.page.locator(".die");
  await expect(dice.first()).toBeVisible();
  const rolled = await dice.allTextContents();

  await restartServer(server, []);
  const heading = ada.page.getByRole("heading", { name: "Paused for maintenance" });
  await expect(heading).toBeVisible();
  await ada.page.reload();
  await expect(heading).toBeVisible();
  await expectAccessible(ada.page);

  await restartServer(server, WITH_GAME);
  await expect(dice).toHaveText(rolled);
});

test("a page that throws on a view leaves the room open, and draws the next view", async ({
  player,
  server,
}) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  await ada.page.route(/pages\/liars-dice.*\/page\.js/, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "export default ({ view }) => 'Count ' + view.round.claim.bid.count",
    }),
  );
  const roomId = await ada.host({ game: "liars-dice" });
  await server.api.command(roomId, { type: "join" }, bo.guest.token);
  await server.api.command(roomId, { type: "start" }, ada.guest.token);
  await expect(ada.page.getByText("The game's page can't show")).toBeVisible();

  for (const { guest } of [ada, bo]) {
    const { match } = await server.api.look(roomId, guest.token);
    if (!match?.yourMove) continue;
    const move = { type: "bid", count: 2, face: 3 };
    await server.api.command(roomId, { type: "move", turn: match.turn, move }, guest.token);
    break;
  }
  await expect(ada.page.getByText("Count 2")).toBeVisible();
});
