import { DESKTOP, expect, photograph, test } from "./harness";

test("Number Guess Battle", async ({ player }) => {
  const ada = await player("Ada", DESKTOP);
  const bo = await player("Bo");
  await bo.join(await ada.host({ game: "number-guess", options: { turnSeconds: 30 } }));
  for (const [i, number] of [37, 62, 50, 20, 75, 60].entries()) {
    const mover = i % 2 ? bo : ada;
    await mover.page.getByText(i < 2 ? "Hide a number" : "Your turn!").waitFor();
    await mover.page.keyboard.type(`${number}\n`);
  }
  await expect(ada.page.getByText("Bo guessed 60")).toBeVisible();
  await ada.page.keyboard.type("62");
  await photograph(ada.page, "number-guess");
});
