import { FileHost } from "./file-host";
import { browsing } from "./visitor";

/** For tests of the static site that was given no server. No Umpire is started for them. */
export const test = browsing.extend<object, { host: FileHost }>({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await FileHost.open();
      await host.build();
      await use(host);
      host.close();
    },
    { scope: "worker", timeout: 300_000 },
  ],

  baseURL: ({ host }, use) => use(host.url),
});
