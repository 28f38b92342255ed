import { expect, test, vi } from "vitest";
import { comeBack, connected, lastRequest, lastSocket, net, pass, umpire, whole } from "./network";

const pong = { type: "pong" };

test("a link that swallows everything is given up within 12 s", async () => {
  const { connection, socket } = connected();
  await pass(12_000);
  expect([connection.status, socket.closed]).toEqual(["reconnecting", true]);
});

test("a hidden tab closes a dead link after two unanswered pings", async () => {
  const { connection } = connected();
  document.hidden = true;
  await pass(23_000);
  expect(connection.status).toBe("live");
  await pass(1000);
  expect(connection.status).toBe("reconnecting");
});

test("a command is reported overdue after 1.5 s, until its answer arrives", async () => {
  const { connection, socket } = connected();
  const reports = [];
  connection.subscribe(() => reports.push(connection.hasOverdueCommand));
  connection.send({ type: "start" });
  await pass(1500);
  expect(reports).toEqual([true]);
  socket.say({ type: "frame", ack: socket.sent[1].id });
  await pass(5000);
  expect([reports, connection.status]).toEqual([[true, false], "live"]);
});

test("further commands do not postpone the replacement of a dead link", async () => {
  const { connection, socket } = connected();
  for (let index = 0; index < 11; index++) {
    connection.send({ type: "start" });
    await pass(500);
  }
  expect([connection.status, socket.closed]).toEqual(["reconnecting", true]);
});

test("a tab whose timers fire once a minute, or twice on waking, keeps its link", () => {
  const timers = vi.spyOn(globalThis, "setInterval");
  const { connection, socket } = connected();
  const [beat] = timers.mock.calls[0];
  for (const beats of [1, 1, 2, 1, 2]) {
    vi.setSystemTime(Date.now() + 60_000);
    for (let i = 0; i < beats; i++) beat();
    socket.say(pong);
  }
  expect(connection.status).toBe("live");
  expect(socket.sent.filter(({ type }) => type === "ping")).toHaveLength(7);
});

test("coming back to the tab tests the link at once", async () => {
  const { connection, socket } = connected();
  document.dispatchEvent(new Event("visibilitychange"));
  socket.say(pong);
  await pass(4000);
  expect(connection.status).toBe("live");
  document.dispatchEvent(new Event("visibilitychange"));
  await pass(4000);
  expect(connection.status).toBe("reconnecting");
});

test("coming back to the tab cuts the back-off short", () => {
  connected().socket.drop();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(net.requests).toHaveLength(1);
});

test("after a long outage the server is found within 1.5 s, by socket, under the room's id", async () => {
  const { connection, socket } = connected();
  net.down = true;
  socket.drop();
  await pass(120_000);
  expect(net.sockets).toHaveLength(1);
  expect(net.requests.length).toBeLessThan(90);
  const next = (await comeBack()).accept();
  expect(next.url).toContain("/rooms/ROOM/socket");
  expect(connection.status).toBe("live");
});

test("a server that is down at first is no reason to poll", async () => {
  net.down = true;
  const connection = umpire.connect("ROOM");
  lastSocket().drop();
  await pass(10_000);
  expect(connection.status).toBe("connecting");
  (await comeBack()).accept();
  expect([connection.status, net.sockets.length]).toEqual(["live", 2]);
});

test.each(["BAD_TOKEN", "NOT_FOUND", "FORBIDDEN"])("%s is final", async (code) => {
  const connection = umpire.connect("ROOM", "TOKEN");
  lastSocket().accept({ type: "error", code }).drop();
  await pass(60_000);
  expect([connection.status, connection.error.code]).toEqual(["closed", code]);
  expect([net.sockets.length, net.requests.length]).toEqual([1, 0]);
});

test.each(["UNAVAILABLE", "RATE_LIMITED"])("after %s it tries a socket again", async (code) => {
  const connection = umpire.connect("ROOM", "TOKEN");
  for (let refusals = 0; refusals < 2; refusals++) {
    lastSocket().accept({ type: "error", code }).drop();
    await pass(5000);
    await lastRequest().answer(whole());
  }
  lastSocket().accept();
  expect([connection.status, net.sockets.length]).toEqual(["live", 3]);
});

test("a room that closed during an outage ends the connection", async () => {
  const { connection, socket } = connected();
  socket.drop();
  await pass(200);
  await lastRequest().refuse({ code: "NOT_FOUND" }, 404);
  expect(connection.error.code).toBe("NOT_FOUND");
});
