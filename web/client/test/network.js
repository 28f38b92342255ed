import { afterEach, beforeEach, vi } from "vitest";
import { Umpire } from "../src";

export const room = (changes) => ({ id: "ROOM", code: "K7QXM", status: "playing", seats: [], ...changes });
export const match = (changes) => ({ turn: 1, held: false, timeLeftMs: 5000, view: {}, ...changes });
export const whole = (changes) => ({ type: "frame", room: room(), match: match(), chat: [], ...changes });
export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** What the client has opened and asked for. A test plays the server's part by hand. */
export const net = { sockets: [], requests: [], down: false };

class Socket {
  sent = [];
  closed = false;

  constructor(url) {
    this.url = url;
    net.sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  accept(frame = whole()) {
    this.onopen();
    this.say(frame);
    return this;
  }
  drop() {
    this.onclose?.();
  }
}

function fetch(url, { headers, body, signal }) {
  return new Promise((resolve, reject) => {
    const answer = (json, init) => {
      resolve(json ? Response.json(json, init) : new Response(null, init));
      return pass(0);
    };
    const refuse = (problem, status) =>
      answer(problem, { status, headers: { "Content-Type": "application/problem+json" } });
    net.requests.push({ url: String(url), headers, body: body && JSON.parse(body), signal, answer, refuse });
    signal.addEventListener("abort", () => reject(signal.reason));
    if (net.down) reject(new TypeError("fetch failed"));
  });
}

beforeEach(() => {
  Object.assign(net, { sockets: [], requests: [], down: false });
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance", "Date"],
  });
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("fetch", fetch);
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  // The longest back-off, so that tests see the worst case.
  vi.spyOn(Math, "random").mockReturnValue(0.999);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

export const umpire = new Umpire("https://example.test/games");
export const lastSocket = () => net.sockets.at(-1);
export const lastRequest = () => net.requests.at(-1);

export function connected() {
  const connection = umpire.connect("k7qxm", "TOKEN");
  return { connection, socket: lastSocket().accept() };
}

/** Answers the request by which the client finds the server again, and gives the socket that follows. */
export async function comeBack() {
  net.down = false;
  await pass(1500);
  await lastRequest().answer(whole());
  return lastSocket();
}
