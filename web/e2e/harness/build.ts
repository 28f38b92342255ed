import { execFileSync } from "node:child_process";
import { UMPIRE } from "./server";

/** Any use of the command rebuilds a stale jar. Doing it here keeps that out of the first test's time. */
export default function build(): void {
  execFileSync(UMPIRE, ["--help"], { stdio: ["ignore", "ignore", "inherit"] });
}
