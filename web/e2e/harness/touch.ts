import { expect, type Locator } from "@playwright/test";

/** Taps twice where `target` is, whatever the first tap puts there. */
export async function doubleTap(target: Locator): Promise<void> {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  expect(box, `the bounding box of ${target}`).not.toBeNull();
  if (box) await target.page().mouse.dblclick(box.x + box.width / 2, box.y + box.height / 2, { delay: 40 });
}
