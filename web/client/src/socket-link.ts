import { FrameDecoder } from "./binary.js";
import { UmpireError } from "./error.js";
import type { BinarySchema, Command, Message } from "./generated/protocol.js";
import type { Address, Link, LinkListener } from "./link.js";

const PING_MS = 8_000;
const UNANSWERED_PINGS = 2;
const ANSWER_MS = 4_000;

/**
 * A WebSocket. A ping must be answered within `ANSWER_MS`. In a hidden tab, whose timers may be
 * throttled or frozen, it counts unanswered pings instead, so that a healthy link is kept.
 */
export class SocketLink implements Link {
  private readonly socket: WebSocket;
  private readonly decoder = new FrameDecoder();
  private readonly pinger: ReturnType<typeof setInterval>;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private unanswered = 0;
  private greeted = false;

  constructor(
    { url, token }: Address,
    private readonly listener: LinkListener,
  ) {
    this.socket = new WebSocket(`${url.href.replace(/^http/, "ws")}/socket`);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.write({ type: "hello", token, binary: true });
    this.socket.onmessage = (event) => this.read(event.data);
    this.socket.onclose = this.socket.onerror = () => this.fail();
    this.pinger = setInterval(() => this.beat(), PING_MS);
    this.expectAnswer();
  }

  send(command: Command): void {
    this.write(command);
  }

  check(): void {
    if (!this.greeted) return;
    this.write({ type: "ping" });
    this.expectAnswer();
  }

  close(): void {
    clearInterval(this.pinger);
    clearTimeout(this.deadline);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = this.socket.onerror = null;
    this.socket.close();
  }

  private read(data: string | ArrayBuffer): void {
    let message: Message | BinarySchema;
    try {
      message = typeof data === "string" ? JSON.parse(data) : this.decoder.decodeFrame(new Uint8Array(data));
    } catch (cause) {
      // The next delta would apply to a view that was never received. A new socket starts with a full frame.
      this.fail(UmpireError.from(cause));
      return;
    }
    this.unanswered = 0;
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if ("types" in message) {
      this.decoder.setSchema(message);
      return;
    }
    if (message.type === "frame") this.decoder.recordFrame(message);
    if (message.type === "error" && message.id == null) {
      this.fail(new UmpireError(message.code, message.message, message.subcode ?? undefined));
      return;
    }
    const whole = !this.greeted && message.type === "frame";
    this.greeted ||= whole;
    this.listener.received(message, whole);
  }

  private beat(): void {
    if (this.unanswered++ === UNANSWERED_PINGS) this.fail();
    else if (!globalThis.document?.hidden) this.check();
    else if (this.greeted) this.write({ type: "ping" });
  }

  /** Keeps a deadline that is already set, so repeated checks cannot postpone it. */
  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.fail(), ANSWER_MS);
  }

  private write(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  private fail(error = new UmpireError("OFFLINE")): void {
    this.close();
    this.listener.lost(error);
  }
}
