import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  resolve: { tsconfigPaths: true },
  build: {
    rolldownOptions: { input: fileURLToPath(new URL("playground.html", import.meta.url)) },
    assetsDir: "playground",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
