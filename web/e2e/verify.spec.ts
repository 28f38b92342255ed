import { execFileSync } from "node:child_process";
import { expect, expectAccessible, SMALL_PHONE, test } from "./harness";
import { UMPIRE } from "./harness/server";

test("the replay's transcript verifies against the hash beside it", async ({ player }) => {
  const ada = await player("Ada", SMALL_PHONE);
  const bo = await player("Bo");
  const room = await ada.host({ game: "number-guess" });
  const turn = (await bo.send(room, { type: "join" })).match?.turn ?? 0;
  await bo.send(room, { type: "move", turn, move: { type: "lock", number: 42 } });
  await ada.send(room, { type: "move", turn, move: { type: "lock", number: 7 } });
  const saveButton = ada.button("Save the transcript");
  const fold = ada.page.getByText("Transcript and hash");
  await ada.send(room, { type: "move", turn: turn + 1, move: { type: "guess", number: 42 } });

  await expect(ada.button("Replay")).toBeVisible();
  await expect(fold).toBeHidden();
  await ada.button("Replay").click();
  await fold.click();
  const [download, request] = await Promise.all([
    ada.page.waitForEvent("download"),
    ada.page.waitForRequest("**/transcript"),
    saveButton.click(),
  ]);
  expect(request.headers().authorization).toBe(`Bearer ${ada.guest.token}`);
  const hash = await ada.page.getByText(/^[0-9a-f]{64}$/).innerText();
  await expectAccessible(ada.page);

  expect(download.suggestedFilename()).toMatch(/^number-guess-.+\.json$/);
  expect(execFileSync(UMPIRE, ["verify", await download.path(), "--hash", hash]).toString()).toContain(
    "Verified: number-guess",
  );
});
