import { expect, test } from "vitest";
import { comeBack, connected, match, whole } from "./network";

const SCHEMA = {
  type: "schema",
  room: 0,
  view: 1,
  types: [
    { type: "record", names: ["status"], fields: [2] },
    { type: "record", names: ["pot", "cards", "scores", "phase"], fields: [3, 4, 5, 2] },
    { type: "enum", values: ["lobby", "playing"] },
    { type: "scalar", name: "integer" },
    { type: "list", element: 3 },
    { type: "map", value: 3 },
  ],
};
const VIEW = { pot: 10, cards: [7], scores: { a: 1 }, phase: "playing" };

/** The flags of a frame with a match part and a view, then the turn 2. */
const HEADER = [4 | 16, 2];

function connectWithView() {
  const { connection, socket } = connected();
  socket.say({ type: "frame", match: match({ view: VIEW }) });
  socket.say(SCHEMA);
  const sendBytes = (bytes) => socket.onmessage({ data: new Uint8Array(bytes).buffer });
  return { connection, socket, sendBytes };
}

test("a delta changes its fields, and the others keep their identity", () => {
  const { connection, sendBytes } = connectWithView();
  const { cards } = connection.state.match.view;
  sendBytes([...HEADER, 0b1, 5]);
  expect(connection.state.match).toMatchObject({ turn: 2, yourMove: false, view: { ...VIEW, pot: 7 } });
  expect(connection.state.match.view.cards).toBe(cards);
});

test("a binary frame acknowledges a command", async () => {
  const { connection, socket, sendBytes } = connectWithView();
  const sent = connection.send({ type: "start" });
  const id = new TextEncoder().encode(socket.sent.at(-1).id);
  sendBytes([1, id.length, ...id]);
  await expect(sent).resolves.toBeUndefined();
});

test.each([
  ["no bytes", []],
  ["an unknown flag", [128]],
  ["a view with no match part", [16]],
  ["a truncated delta", [...HEADER, 0b1]],
  ["trailing bytes", [...HEADER, 0b1, 5, 0]],
  ["a mask bit with no field", [...HEADER, 0b10000]],
  ["a varint of over 53 bits", [...HEADER, 0b1, ...Array(7).fill(255), 127]],
  ["a run past the end of a list", [...HEADER, 0b10, (2 << 2) | 1, 0]],
  ["more insertions than bytes", [...HEADER, 0b10, 254, 255, 255, 255, 127, 0]],
  ["a change to a missing key", [...HEADER, 0b100, 2, 1, 98, 2]],
  ["a key that is not UTF-8", [...HEADER, 0b100, 3, 1, 255, 1, 2]],
  ["an enum index out of range", [...HEADER, 0b1000, 2]],
])("a frame with %s is refused, and the client reconnects", async (_, bytes) => {
  const { connection, socket, sendBytes } = connectWithView();
  sendBytes(bytes);
  expect([connection.status, socket.closed]).toEqual(["reconnecting", true]);
  expect(connection.state.match.view).toEqual(VIEW);

  (await comeBack()).accept(whole({ match: match({ view: { pot: 0 } }) }));
  expect([connection.status, connection.state.match.view]).toEqual(["live", { pot: 0 }]);
});

test.each([
  ["a binary frame before the schema", new Uint8Array([...HEADER, 0]).buffer],
  ["text that is not JSON", "{"],
])("%s causes a reconnection", (_, data) => {
  const { connection, socket } = connected();
  socket.onmessage({ data });
  expect(connection.status).toBe("reconnecting");
});
