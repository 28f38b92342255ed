import { defineConfig } from "vite";
import { gameIcons } from "./plugins/game-icons.js";
import { homeWeight } from "./plugins/home-weight.js";
import { staticSite } from "./plugins/static-site.js";

export default defineConfig(({ mode }) => ({
  base: "./",
  resolve: { tsconfigPaths: true },
  plugins: [
    gameIcons(),
    homeWeight(60_000),
    mode === "static" && staticSite(process.env.UMPIRE_STATIC_SERVER),
  ],
  // The Content-Security-Policy forbids data: fonts, so nothing is inlined.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
}));
