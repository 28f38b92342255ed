import { UmpireError } from "./error.js";
import type { Command, Frame, Message } from "./generated/protocol.js";
import { exchange, request } from "./http.js";
import type { Address, Link, LinkListener } from "./link.js";

const WAIT_SECONDS = 25;
const POLL_TIMEOUT_MS = 29_000;

/** Long polling. One request is out at a time, so an older frame can never overtake a newer one. */
export class PollLink implements Link {
  private readonly queue: Command[] = [];
  private poll: AbortController | undefined;
  private frameTag: string | undefined;
  private closed = false;

  constructor(
    private readonly address: Address,
    private readonly listener: LinkListener,
  ) {
    this.run().catch((cause) => {
      if (!this.closed) listener.lost(UmpireError.from(cause));
    });
  }

  send(command: Command): void {
    this.queue.push(command);
    this.check();
  }

  /** Drops the waiting poll; the next one has no tag, and so is answered at once. */
  check(): void {
    const poll = this.poll;
    this.poll = this.frameTag = undefined;
    poll?.abort();
  }

  close(): void {
    this.closed = true;
    this.check();
  }

  private async run(): Promise<void> {
    while (!this.closed) {
      const command = this.queue.shift();
      const message = await (command ? this.post(command) : this.wait());
      if (message && !this.closed) this.listener.received(message, true);
    }
  }

  private async post(command: Command): Promise<Message> {
    const { url, token } = this.address;
    try {
      return {
        ...(await request<Frame>(new URL(`${url}/commands`), { token, body: command })),
        ack: command.id,
      };
    } catch (cause) {
      const { code, message, subcode } = UmpireError.from(cause);
      if (code === "OFFLINE") throw cause;
      return { type: "error", id: command.id, code, message, subcode: subcode ?? null };
    }
  }

  private async wait(): Promise<Frame | undefined> {
    const { url, token } = this.address;
    const controller = new AbortController();
    this.poll = controller;
    try {
      const pollUrl = this.frameTag ? new URL(`?wait=${WAIT_SECONDS}&since=${this.frameTag}`, url) : url;
      const answer = await exchange<Frame>(pollUrl, { token, controller, timeoutMs: POLL_TIMEOUT_MS });
      if (this.poll === controller) this.frameTag = answer.frameTag ?? this.frameTag;
      return answer.body;
    } catch (cause) {
      if (this.poll === controller) throw cause;
      return undefined;
    }
  }
}
