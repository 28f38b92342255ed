import { UmpireError } from "./error.js";
import type { Command, Frame } from "./generated/protocol.js";
import { request } from "./http.js";
import type { Address, Link, LinkListener } from "./link.js";
import { PollLink } from "./poll-link.js";
import { SocketLink } from "./socket-link.js";

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 1_500;
const RATE_LIMITED_RETRY_MS = 5_000;
/** Shorter than a request's default, since the browser may reuse a dead keep-alive connection. */
const PROBE_TIMEOUT_MS = 5_000;

export interface DialerListener extends LinkListener {
  /** A new link works, and its first frame has been received. */
  opened(): void;
}

/**
 * Keeps a link to a room, until it is closed or refused for good.
 *
 * After a loss it asks by plain HTTP until the server answers, and only then opens a socket: browsers
 * delay sockets after a run of failures, and a socket that fails although HTTP has just worked is
 * blocked, which is the one case for long polling.
 */
export class Dialer {
  private link: Link | undefined;
  private open = false;
  private closed = false;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly address: () => Address,
    private readonly listener: DialerListener,
  ) {
    this.dialSocket(false);
  }

  /** Does nothing while no link is open. */
  send(command: Command): void {
    if (this.open) this.link?.send(command);
  }

  /** Checks the link now, or cuts short the wait for the next one. */
  wake(): void {
    if (this.retry === undefined) this.link?.check();
    else void this.knock();
  }

  close(): void {
    this.closed = true;
    this.open = false;
    clearTimeout(this.retry);
    this.link?.close();
  }

  private dialSocket(serverIsUp: boolean): void {
    const poll = () => this.dial(PollLink, (error) => this.lose(error));
    try {
      this.dial(SocketLink, (error) => {
        if (serverIsUp && !this.open && error.code === "OFFLINE") poll();
        else this.lose(error);
      });
    } catch {
      // The WebSocket constructor throws if a browser's security policy forbids the connection.
      poll();
    }
  }

  private dial(Kind: typeof SocketLink | typeof PollLink, lost: LinkListener["lost"]): void {
    this.link = new Kind(this.address(), {
      lost,
      received: (message, whole) => {
        this.listener.received(message, whole);
        if (this.open || this.closed || !this.link || !whole) return;
        this.open = true;
        this.failures = 0;
        this.listener.opened();
      },
    });
  }

  private lose(error: UmpireError): void {
    if (this.closed) return;
    this.link = undefined;
    this.open = false;
    if (error.passing) {
      const backOff = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
      const delay = error.code === "RATE_LIMITED" ? RATE_LIMITED_RETRY_MS : backOff;
      this.retry = setTimeout(() => this.knock(), delay * (0.5 + Math.random() / 2));
    }
    this.listener.lost(error);
  }

  private async knock(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    const { url, token } = this.address();
    try {
      await request<Frame>(url, { token, timeoutMs: PROBE_TIMEOUT_MS });
      if (!this.closed) this.dialSocket(true);
    } catch (cause) {
      this.lose(UmpireError.from(cause));
    }
  }
}
