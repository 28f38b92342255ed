// Exits with status 1 if this Node.js is older than `engines.node` in package.json.
import { readFileSync } from "node:fs";

const { engines } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const requiredVersion = Number.parseInt(engines.node.replace(">=", ""), 10);
const foundVersion = process.versions.node;

if (Number.parseInt(foundVersion, 10) < requiredVersion) {
  console.error(
    `umpire: Node.js ${requiredVersion} or newer is required, but found Node.js ${foundVersion}: install it from nodejs.org`,
  );
  process.exit(1);
}
