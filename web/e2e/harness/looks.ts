import { writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import UPNG from "upng-js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TV = { viewport: { width: 1920, height: 1080 } };

const COLOURS = 256;

/** No axe violation, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // The legacy mode differs only for frames, which the site lacks, and opens no second page.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(faults).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Saves the page as `docs/images/<name>.png`. */
export const photograph = (page: Page, name: string) => save(page, `docs/images/${name}.png`);

/** Saves the page as the picture that chat apps show for a link. */
export const preview = (page: Page, name: string) => save(page, `web/app/public/previews/${name}.png`);

/** With a palette, to keep it small. */
async function save(page: Page, path: string): Promise<void> {
  const shot = UPNG.decode(new Uint8Array(await page.screenshot()).buffer);
  const small = UPNG.encode(UPNG.toRGBA8(shot), shot.width, shot.height, COLOURS);
  writeFileSync(new URL(`../../../${path}`, import.meta.url), new Uint8Array(small));
}
