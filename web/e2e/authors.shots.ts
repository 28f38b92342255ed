import { openPlayground, pane, test } from "./authors";
import { expect, photograph } from "./harness";

test("the playground", async ({ visitor, server }) => {
  const page = await visitor({ viewport: { width: 1280, height: 900 } });
  await openPlayground(page, server, "liars-dice");
  await page.getByRole("button", { name: /^Bot:/, disabled: false }).click();
  await page.getByRole("button", { name: "+10 s" }).click();
  await expect(pane(page, "History").getByRole("listitem")).toHaveCount(3);
  await photograph(page, "playground");
});
