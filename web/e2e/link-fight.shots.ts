import { DESKTOP, photograph, test } from "./harness";

const plan = (attacks: string, blocks: string) => ({
  type: "plan",
  attacks: attacks.split(" "),
  blocks: blocks.split(" "),
});

test("Link Fight", async ({ player }) => {
  const ada = await player("Ada", DESKTOP);
  const bo = await player("Bo");
  const room = await ada.host({
    game: "link-fight",
    move: plan("high low mid mid low", "low high high mid mid"),
  });
  await bo.send(room, { type: "join", move: plan("low mid high low low", "mid low high low low") });
  const blow = ada.page.getByText("Ada strikes: Mid. Bo blocks: High.");
  await ada.button("Pause").click();
  while (!(await blow.isVisible())) await ada.button("Step forward").click();
  await ada.page.locator("canvas").click();
  await photograph(ada.page, "link-fight");
});
