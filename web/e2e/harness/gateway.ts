import { execFileSync } from "node:child_process";
import { once } from "node:events";
import net, { type AddressInfo, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import tls from "node:tls";

const SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";

/** A proxy on loopback between browsers and a server, which can do what real networks do. */
export class Gateway {
  /** The server's URL. Set it before the first visit. */
  target = "";
  /** Refuses WebSockets, as some offices do. */
  blocksSockets = false;
  /** Drops all traffic and closes nothing, like a phone that has left the Wi-Fi. */
  swallows = false;
  /** The latency added in each direction. */
  delayMs = 0;
  private readonly listener: net.Server;
  private readonly sockets = new Set<Socket>();

  private constructor(private readonly scheme: "http" | "https") {
    const accept = (browser: Socket) => this.accept(browser);
    this.listener = scheme === "http" ? net.createServer(accept) : tls.createServer(identity(), accept);
  }

  static async open(scheme: "http" | "https"): Promise<Gateway> {
    const gateway = new Gateway(scheme);
    await once(gateway.listener.listen(0, "127.0.0.1"), "listening");
    return gateway;
  }

  get url(): string {
    return `${this.scheme}://127.0.0.1:${(this.listener.address() as AddressInfo).port}/`;
  }

  /** Lets traffic through again. The connections that lost some are of no more use. */
  mend(): void {
    this.swallows = false;
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.listener.close();
    this.mend();
  }

  private accept(browser: Socket): void {
    const server = net.connect(Number(new URL(this.target).port), "127.0.0.1");
    this.carry(browser, server);
    this.carry(server, browser);
  }

  private carry(from: Socket, to: Socket): void {
    this.sockets.add(from);
    let queue = Promise.resolve();
    const forward = (action: () => void) => {
      if (this.swallows) return;
      const delay = this.delayMs > 0 ? setTimeout(this.delayMs) : undefined;
      queue = queue.then(() => delay).then(action);
    };
    from.on("data", (bytes) => {
      if (this.blocksSockets && bytes.includes("Upgrade: websocket")) from.end("HTTP/1.1 403 No\r\n\r\n");
      else forward(() => to.write(bytes));
    });
    from.on("error", () => to.destroy());
    from.on("close", () => forward(() => to.end()));
  }
}

/** A new key and its certificate. Each reader takes its own part of the one text. */
function identity(): tls.TlsOptions {
  const pem = execFileSync("openssl", `${SELF_SIGNED} -keyout - -out -`.split(" "), { stdio: "pipe" });
  return { key: pem, cert: pem };
}
