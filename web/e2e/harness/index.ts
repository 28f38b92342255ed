import { type BrowserContextOptions, expect } from "@playwright/test";
import { Gateway } from "./gateway";
import { PHONE } from "./looks";
import { Player } from "./player";
import { Server } from "./server";
import { browsing } from "./visitor";

export * from "./keyboard";
export * from "./looks";
export * from "./touch";
export type { Player };
export { expect, Gateway, Server };

/** What Chromium logs by itself while a server is out of reach. */
export const OUTAGE = /net::ERR_|WebSocket connection to .* failed/;

interface Fixtures {
  /** A plain proxy in front of `server`. Give a device its `url` as `baseURL`. */
  gateway: Gateway;
  player(name: string, device?: BrowserContextOptions): Promise<Player>;
}

export const test = browsing.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server(["--rate-scale", "10"]);
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  gateway: async ({ server, tolerated }, use) => {
    const gateway = await Gateway.open("http");
    gateway.target = server.url;
    tolerated.push(OUTAGE);
    await use(gateway);
    gateway.close();
  },

  player: ({ server, visitor }, use) =>
    use(async (name, device = PHONE) => {
      const guest = await server.api.createGuest(name);
      const { origin, pathname } = new URL(device.baseURL ?? server.url);
      const localStorage = [{ name: `umpire:${pathname}:guests`, value: JSON.stringify([guest]) }];
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      return new Player(await visitor({ storageState, ...device }), guest, server);
    }),
});
