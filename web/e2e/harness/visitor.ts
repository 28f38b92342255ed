import { type BrowserContext, type BrowserContextOptions, expect, type Page, test } from "@playwright/test";
import { PHONE } from "./looks";

interface Fixtures {
  /** Console errors that this test provokes. Any other fails it, as does any exception or CSP violation. */
  tolerated: RegExp[];
  /** A blank page in a browser that has never seen the site. */
  visitor(device?: BrowserContextOptions): Promise<Page>;
}

/** Browsers, with no server of their own. */
export const browsing = test.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  tolerated: ({}, use) => use([]),

  visitor: async ({ browser, baseURL, tolerated }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (device = PHONE) => {
      const options = { baseURL, locale: "en", reducedMotion: "reduce", ...device } as const;
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      context.on("weberror", (thrown) => errors.push(String(thrown.error().stack)));
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) =>
          console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`),
        ),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    const unexpected = errors.filter((error) => !tolerated.some((pattern) => pattern.test(error)));
    expect(unexpected, "errors in the browsers' consoles").toEqual([]);
  },
});
