import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const SUB_PATH = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain file server on loopback, with one folder under a sub-path. It rewrites nothing. */
export class FileHost {
  readonly folder = mkdtempSync(join(tmpdir(), "umpire-static-"));
  private readonly http = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const file = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : "";
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream" };
    readFile(join(this.folder, file)).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
      () => response.writeHead(404).end(),
    );
  });

  static async open(): Promise<FileHost> {
    const host = new FileHost();
    await once(host.http.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}${SUB_PATH}`;
  }

  /** Runs `./static-site` on the folder. */
  async build(...options: string[]): Promise<void> {
    await promisify(execFile)(join(ROOT, "static-site"), [this.folder, ...options]);
  }

  close(): void {
    this.http.close().closeAllConnections();
    rmSync(this.folder, { recursive: true });
  }
}
