import { expect, test, vi } from "vitest";
import { timeLeft } from "../src";
import { merge } from "../src/state";
import { connected, match, pass, room, whole } from "./network";

const lines = (...texts) => texts.map((text) => ({ seat: 0, name: "Ada", text }));
const numbered = ({ chat }) => chat.map(({ number, text }) => `${number}${text}`);

test("a partial frame changes only the parts that it holds", () => {
  const before = merge(null, whole({ chat: lines("a") }), true);
  const after = merge(before, { match: match({ turn: 2 }), chat: lines("b") }, false);
  expect(after.room).toBe(before.room);
  expect(after.match.turn).toBe(2);
  expect(numbered(after)).toEqual(["1a", "2b"]);
  expect(merge(after, { room: room({ locked: true }) }, false).match).toBe(after.match);
});

test("a bare acknowledgement changes nothing", () => {
  const before = merge(null, whole(), true);
  expect(merge(before, { type: "frame", ack: "c1" }, false)).toBe(before);
});

test("the lobby has no match", () => {
  expect(merge(merge(null, whole(), true), { room: room({ status: "lobby" }) }, false).match).toBeNull();
});

test.each([
  [
    ["a", "b"],
    ["1a", "2b"],
  ],
  [
    ["b", "c"],
    ["2b", "3c"],
  ],
  [
    ["a", "b", "b"],
    ["1a", "2b", "3b"],
  ],
  [["x"], ["3x"]],
  [[], []],
])("a whole frame with the chat %j repeats no line", (texts, expected) => {
  const before = merge(null, whole({ chat: lines("a", "b") }), true);
  expect(numbered(merge(before, whole({ chat: lines(...texts) }), true))).toEqual(expected);
});

test("time left ignores the device's date, and stops at zero", async () => {
  const { connection } = connected();
  await pass(1200);
  vi.setSystemTime(Date.now() + 5 * 60_000);
  expect(timeLeft(connection.state.match)).toBe(3800);
  await pass(4000);
  expect(timeLeft(connection.state.match)).toBe(0);
});

test("a held clock stands still, and no deadline is null", async () => {
  const { connection, socket } = connected();
  socket.say({ type: "frame", match: match({ held: true }) });
  await pass(3000);
  expect(timeLeft(connection.state.match)).toBe(5000);
  socket.say({ type: "frame", match: match({ timeLeftMs: undefined }) });
  expect(timeLeft(connection.state.match)).toBeNull();
});

test("an erasure replaces the chat, and the lines that are left keep their numbers", () => {
  const before = merge(null, whole({ room: room({ erasures: 0 }), chat: lines("a", "b", "c") }), true);
  const after = merge(before, { room: room({ erasures: 1 }), chat: lines("a", "c", "d") }, false);
  expect(numbered(after)).toEqual(["1a", "3c", "4d"]);
});
