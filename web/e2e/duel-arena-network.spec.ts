import { expect, Gateway, OUTAGE, PHONE, test } from "./harness";
import { World } from "./world";

test("a silent network cut loses a fight under No forfeit, and only interrupts another", async ({
  player,
  server,
  tolerated,
}) => {
  test.slow();
  tolerated.push(OUTAGE);
  const gateways = [await Gateway.open("http"), await Gateway.open("http")] as const;
  const [boGateway, diGateway] = gateways;
  for (const gateway of gateways) gateway.target = server.url;
  try {
    const [ada, bo, cy, di] = await Promise.all([
      player("Ada"),
      player("Bo", { ...PHONE, baseURL: boGateway.url }),
      player("Cy"),
      player("Di", { ...PHONE, baseURL: diGateway.url }),
    ]);
    // Ada and Cy use only the API, and each request keeps them online.
    const { room } = await server.api.createRoom({ game: "duel-arena" }, ada.guest.token);
    const world = new World(server, room.id);
    await Promise.all([bo.join(room.id), di.join(room.id), cy.send(room.id, { type: "join" })]);
    await Promise.all([world.startDuel(ada, bo, ["noForfeit"]), world.startDuel(cy, di, [])]);
    for (const each of [bo, di]) await expect(each.page.getByText("Tap Attack")).toBeVisible();

    for (const gateway of gateways) gateway.swallows = true;
    await expect.poll(() => world.listAbsentSeats(cy), { timeout: 20_000 }).toHaveLength(2);
    diGateway.mend();
    const hasAdaWon = async () => {
      const [view] = await Promise.all([world.view(ada), world.view(cy)]);
      return view.unseenResult?.won;
    };
    await expect.poll(hasAdaWon, { timeout: 30_000, intervals: [250] }).toBe(true);
    boGateway.mend();

    const defeat = bo.page.getByRole("dialog", { name: "Defeat" });
    await expect(defeat).toContainText("because you were offline");
    await expect(defeat).toContainText("Ruby × 1");
    await bo.button("Carry on").tap();
    await expect.poll(async () => (await world.view(bo)).unseenResult).toBeFalsy();

    await expect.poll(() => world.listAbsentSeats(cy), { timeout: 20_000 }).toEqual([]);
    await expect(di.button("Forfeit")).toBeVisible();
    expect((await world.view(cy)).duel?.state).toBe("FIGHTING");
  } finally {
    for (const gateway of gateways) gateway.close();
  }
});
