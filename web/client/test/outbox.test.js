import { expect, test } from "vitest";
import { comeBack, connected } from "./network";

const createRange = (start, end) => Array.from({ length: end - start }, (_, index) => start + index);
const listCommands = (socket) => socket.sent.filter(({ type }) => type === "chat");
const listSentIndexes = (socket) => listCommands(socket).map(({ text }) => Number(text));
const acknowledgeCommand = (socket, index) =>
  socket.say({ type: "frame", ack: listCommands(socket)[index].id });

function sendChatLines(connection, lineCount) {
  return createRange(0, lineCount).map((index) => connection.send({ type: "chat", text: String(index) }));
}

test("at most 32 commands are unacknowledged, and later ones follow in order", async () => {
  const { connection, socket } = connected();
  const results = sendChatLines(connection, 40);
  expect(listSentIndexes(socket)).toEqual(createRange(0, 32));

  for (const index of createRange(0, 40)) acknowledgeCommand(socket, index);
  expect(listSentIndexes(socket)).toEqual(createRange(0, 40));
  await expect(Promise.all(results)).resolves.toHaveLength(40);
});

test("a reconnection resends only the commands in the window", async () => {
  const { connection, socket } = connected();
  sendChatLines(connection, 40);
  socket.drop();
  expect(listSentIndexes((await comeBack()).accept())).toEqual(createRange(0, 32));
});

test("the window does not advance past an unacknowledged command", () => {
  const { connection, socket } = connected();
  sendChatLines(connection, 40);
  for (const index of createRange(1, 32)) acknowledgeCommand(socket, index);
  expect(listSentIndexes(socket)).toEqual(createRange(0, 32));

  acknowledgeCommand(socket, 0);
  expect(listSentIndexes(socket)).toEqual(createRange(0, 40));
});

test("a full outbox rejects a new command, and accepts one after an acknowledgement", async () => {
  const { connection, socket } = connected();
  sendChatLines(connection, 256);
  await expect(connection.send({ type: "start" })).rejects.toMatchObject({ code: "OUTBOX_FULL" });

  acknowledgeCommand(socket, 0);
  const accepted = connection.send({ type: "chat", text: "256" });
  for (const index of createRange(1, 257)) acknowledgeCommand(socket, index);
  await expect(accepted).resolves.toBeUndefined();
});

test("closing rejects the waiting commands without sending them", async () => {
  const { connection, socket } = connected();
  const results = Promise.allSettled(sendChatLines(connection, 40));
  connection.close();
  expect((await results).map(({ reason }) => reason.code)).toEqual(Array(40).fill("CLOSED"));
  expect(listCommands(socket)).toHaveLength(32);
});
