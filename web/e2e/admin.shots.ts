import { expect, photograph, Server, test } from "./harness";

const PLAYERS_BY_GAME = {
  resistance: ["Ada", "Bo", "Çağla", "Di", "Ed"],
  "number-guess": ["Flo", "<b>Gus</b>"],
  "arena-duel": ["Hal"],
};

test("the admin page", async ({ visitor }) => {
  const server = new Server(["--admin-port", "0"]);
  await server.start();
  try {
    const { api } = server;
    for (const [game, names] of Object.entries(PLAYERS_BY_GAME)) {
      const [host, ...guests] = await Promise.all(names.map((name) => api.createGuest(name)));
      if (!host) throw new Error(`${game} has no players`);
      const { room } = await api.createRoom({ game }, host.token);
      for (const guest of guests) await api.command(room.id, { type: "join" }, guest.token);
    }
    const page = await visitor({ viewport: { width: 1200, height: 800 } });
    await page.goto(server.adminUrl);
    await page.getByText("Çağla").click();
    await expect(page.getByRole("table").getByRole("button", { name: "Ban guest" })).toBeVisible();
    await photograph(page, "admin");
  } finally {
    await server.dispose();
  }
});
