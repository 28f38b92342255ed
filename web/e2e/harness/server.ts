import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Umpire } from "@umpire/client";

export const UMPIRE = fileURLToPath(new URL("../../../umpire", import.meta.url));

/** `./umpire serve` on a free loopback port, with a data folder of its own. */
export class Server {
  /** Ends in a slash. Known once `start` has resolved. */
  url = "";
  /** With `--admin-port`, it is set shortly after `url`. */
  adminUrl = "";
  /** With `--dev`, it is set shortly after `url`. */
  playgroundUrl = "";
  private readonly data = mkdtempSync(join(tmpdir(), "umpire-e2e-"));
  private process: ChildProcess | undefined;

  /** Each `start` uses the current `options`. */
  constructor(public options: string[] = []) {}

  get api(): Umpire {
    return new Umpire(this.url);
  }

  /** After a `kill`, it comes back on the same port and data. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(UMPIRE, ["serve", "--port", port, "--data", this.data, ...this.options], {
      env: { JAVA_OPTS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", ...process.env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    this.url = await new Promise((resolve, reject) => {
      child.once("exit", (code) => reject(new Error(`The server exited with ${code} before it was ready`)));
      createInterface(child.stdout).on("line", (line) => {
        const url = /ready at (http\S+)/.exec(line)?.[1];
        if (url) resolve(url);
        this.adminUrl = /admin page is at (http\S+)/.exec(line)?.[1] ?? this.adminUrl;
        this.playgroundUrl = /playground is at (http\S+)/.exec(line)?.[1] ?? this.playgroundUrl;
      });
    });
  }

  /** The command `exec`s the JVM, so the child's pid is the server's. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
