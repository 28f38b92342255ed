import { expect, test, vi } from "vitest";
import { comeBack, connected, lastRequest, lastSocket, match, pass, umpire } from "./network";

test("the socket keeps the sub-path and TLS, and the token stays out of its URL", () => {
  const { socket } = connected();
  expect(socket.url).toBe("wss://example.test/games/api/rooms/k7qxm/socket");
  expect(socket.sent).toEqual([{ type: "hello", token: "TOKEN", binary: true }]);
});

test("a move names its turn, and resolves once the state shows it", async () => {
  const { connection, socket } = connected();
  const turnAfter = connection.move({ type: "pick" }).then(() => connection.state.match.turn);
  const { id, ...command } = socket.sent.at(-1);
  expect(command).toEqual({ type: "move", turn: 1, move: { type: "pick" } });
  expect(id).toMatch(/^[0-9a-f]{24}$/);
  socket.say({ type: "frame", ack: id, match: match({ turn: 2 }) });
  expect(await turnAfter).toBe(2);
});

test("a refusal rejects only its own command", async () => {
  const { connection, socket } = connected();
  const [start, chat] = [connection.send({ type: "start" }), connection.send({ type: "chat", text: "hi" })];
  socket.say({ type: "error", id: socket.sent[1].id, code: "NOT_HOST", message: "no" });
  socket.say({ type: "frame", ack: socket.sent[2].id });
  await expect(start).rejects.toMatchObject({ code: "NOT_HOST", message: "no" });
  await expect(chat).resolves.toBeUndefined();
  expect(connection.status).toBe("live");
});

test("a command sent before the socket opens waits for it", () => {
  umpire.connect("ROOM", "TOKEN").send({ type: "join" });
  expect(lastSocket().sent).toEqual([]);
  expect(
    lastSocket()
      .accept()
      .sent.map(({ type }) => type),
  ).toEqual(["hello", "join"]);
});

test("only unanswered commands go again after a reconnection, under the same id", async () => {
  const { connection, socket } = connected();
  connection.send({ type: "start" });
  connection.send({ type: "rematch" });
  socket.say({ type: "frame", ack: socket.sent[1].id });
  socket.drop();
  expect((await comeBack()).accept().sent.slice(1)).toEqual([socket.sent[2]]);
});

test("UNAVAILABLE is answered with the same command", async () => {
  const { connection, socket } = connected();
  const done = connection.send({ type: "start" });
  const command = socket.sent[1];
  socket.say({ type: "error", id: command.id, code: "UNAVAILABLE" });
  await pass(500);
  expect(socket.sent.slice(1)).toEqual([command, command]);
  socket.say({ type: "frame", ack: command.id });
  await expect(done).resolves.toBeUndefined();
});

test("closing rejects what is unanswered, and leaves no timer", async () => {
  const { connection, socket } = connected();
  const pending = connection.send({ type: "start" });
  connection.close();
  await expect(pending).rejects.toMatchObject({ code: "CLOSED" });
  await expect(connection.send({ type: "start" })).rejects.toMatchObject({ code: "CLOSED" });
  expect([socket.closed, vi.getTimerCount()]).toEqual([true, 0]);
});

test("signals pass both ways, and are never sent again", async () => {
  const { connection, socket } = connected();
  const heard = [];
  connection.onSignal((signal) => heard.push(signal.payload));
  socket.say({ type: "signal", seat: 1, event: "guess", payload: 7 });
  connection.signal("answer", "higher");
  expect(heard).toEqual([7]);
  expect(socket.sent[1]).toMatchObject({ type: "signal", event: "answer", payload: "higher" });
  socket.drop();
  expect((await comeBack()).accept().sent).toHaveLength(1);
});

test("an HTTP problem keeps its code, and a proxy's page counts as no answer", async () => {
  const refused = umpire.createGuest("").catch((error) => error);
  await lastRequest().refuse({ code: "BAD_REQUEST", detail: "name is empty" }, 400);
  expect(await refused).toMatchObject({ code: "BAD_REQUEST", message: "name is empty", passing: false });
  const proxied = umpire.games().catch((error) => error);
  await lastRequest().answer(null, { status: 502 });
  expect(await proxied).toMatchObject({ code: "OFFLINE", passing: true });
});
