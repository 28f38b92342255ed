import { DESKTOP, expect, photograph, test } from "./harness";
import { health, World } from "./world";

const [LONGBOW, STAFF] = [5, 6];

test("Duel Arena", async ({ player, server }) => {
  const [ada, bo, cy] = [await player("Ada", DESKTOP), await player("Bo"), await player("Cy")];
  const world = new World(server, await ada.host({ game: "duel-arena" }));
  for (const friend of [bo, cy]) await friend.join(world.room);
  await world.move(cy, { type: "unequip", slot: "head" }, { type: "walk", x: 82, z: 88 });
  await world.move(ada, { type: "equip", slot: LONGBOW });
  await world.move(bo, { type: "equip", slot: STAFF }, { type: "setSpell", spell: "inferno" });

  await ada.button("Challenge Bo").click();
  await bo.button("Accept the challenge").click();
  for (const toggle of ["No melee", "No potions", /^Ring/]) await ada.button(toggle).click();
  for (const accept of ["Accept the rules", "Accept the stakes", "Accept and fight"]) {
    for (const each of [ada, bo]) await each.button(accept).click();
  }
  await expect(ada.button("Forfeit")).toBeVisible();
  await Promise.all([world.place(ada, 74, 94), world.place(bo, 84, 92)]);
  await world.move(ada, { type: "pray", prayer: "protect-magic", on: true }, { type: "attack" });
  await world.move(bo, { type: "attack" });

  await ada.page.mouse.move(0, 0);
  await expect.poll(() => health(ada.page, "Ada"), { timeout: 60_000 }).toBeLessThan(99);
  const before = await health(ada.page, "Bo");
  await expect.poll(() => health(ada.page, "Bo"), { timeout: 60_000, intervals: [50] }).toBeLessThan(before);
  await photograph(ada.page, "duel-arena");
});
