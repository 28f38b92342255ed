import { DESKTOP, expect, photograph, TV, test } from "./harness";
import { readRole } from "./resistance-party";
import { ScriptedMatch } from "./resistance-script";

test("The Resistance", async ({ player, visitor, server }) => {
  const ada = await player("Ada", DESKTOP);
  using match = await ScriptedMatch.start(server, ada, ["Bodhi", "Cyrus", "Dee", "Emre", "Farah"]);
  const castVotes = (rejectingSeats: number[]) =>
    match.playTurn("vote", (_, seat) => ({ type: "vote", approve: !rejectingSeats.includes(seat) }));
  await match.proposeTeam();
  await castVotes([2]);
  await match.playCards();
  await match.proposeTeam([1, 2, 5]);
  await castVotes([0, 3, 4, 5]);
  await match.proposeTeam(match.listSeats("spy").slice(0, 1));
  await castVotes([1, 3]);
  await match.playCards();
  await match.proposeTeam([0, 1, 3, 4]);
  await castVotes([1, 2, 5]);
  await match.proposeTeam([0, 3, 4, 5]);
  await match.playTurn("vote", (_, seat) => ([1, 4].includes(seat) ? { type: "vote", approve: true } : null));

  await ada.page.reload();
  await readRole(ada);
  await ada.page.mouse.move(0, 0);
  await photograph(ada.page, "resistance");

  const tv = await visitor(TV);
  await tv.clock.install();
  await tv.goto(`r/${match.roomId}/table`);
  await expect(tv.getByText("Should this team go?")).toBeVisible();
  await tv.clock.pauseAt((await tv.evaluate(() => Date.now())) + 5_000);
  await castVotes([2]);
  await expect(tv.getByText("The votes are in")).toBeVisible();
  await tv.clock.runFor(1_000);
  await expect(tv.getByText("Approved", { exact: true })).toBeVisible();
  await photograph(tv, "resistance-tv");
});
