import { defineConfig } from "@playwright/test";

/** These tests build the static site, and Vite refuses to run two such builds at once. */
const STATIC_SITE_TESTS = /(solo|same-rules|static-site)\.spec\.ts/;

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/harness/build.ts",
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.UMPIRE_CHROMIUM || undefined,
      // Loopback under a name that the browser doesn't trust, as it doesn't a server on a LAN.
      args: ["--host-resolver-rules=MAP lan.test 127.0.0.1"],
    },
  },
  projects: [
    { name: "static-site", testMatch: STATIC_SITE_TESTS, workers: 1 },
    { name: "tests", testMatch: "*.spec.ts", testIgnore: STATIC_SITE_TESTS },
    { name: "screenshots", testMatch: "*.shots.ts" },
  ],
});
