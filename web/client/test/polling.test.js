import { expect, test, vi } from "vitest";
import { comeBack, lastRequest, lastSocket, match, net, pass, umpire, whole } from "./network";

const tagged = (tag) => ({ headers: { "Umpire-Frame-Tag": tag } });

async function polling() {
  const connection = umpire.connect("ROOM", "TOKEN");
  lastSocket().drop();
  (await comeBack()).drop();
  await lastRequest().answer(whole(), tagged("1"));
  return connection;
}

test("a socket that fails while HTTP works gives way to long polling", async () => {
  const connection = await polling();
  expect(connection.status).toBe("live");
  await lastRequest().answer(null, { status: 204 });
  expect(lastRequest().url).toBe("https://example.test/games/api/rooms/ROOM?wait=25&since=1");
  expect(lastRequest().headers).toEqual({ Authorization: "Bearer TOKEN" });
  await lastRequest().answer(whole({ match: match({ turn: 2 }) }), tagged("2"));
  expect(connection.state.match.turn).toBe(2);
  expect(lastRequest().url).toContain("since=2");
});

test("so does a socket that hangs", async () => {
  const connection = umpire.connect("ROOM");
  await pass(4000);
  await comeBack();
  await pass(4000);
  await lastRequest().answer(whole());
  expect(connection.status).toBe("live");
});

test("so does a runtime with no WebSocket", async () => {
  vi.stubGlobal("WebSocket", undefined);
  const connection = umpire.connect("ROOM");
  await lastRequest().answer(whole());
  expect(connection.status).toBe("live");
});

test("a command ends the waiting poll, so that no older frame can follow its answer", async () => {
  const connection = await polling();
  const poll = lastRequest();
  const done = connection.move("a");
  await pass(0);
  expect(poll.signal.aborted).toBe(true);
  expect(lastRequest().body).toMatchObject({ type: "move", move: "a" });
  await lastRequest().answer(whole({ match: match({ turn: 2 }) }));
  await done;
  expect(connection.state.match.turn).toBe(2);
});

test("a refusal rejects the command and polling goes on", async () => {
  const connection = await polling();
  const refused = connection.move("a").catch((error) => error.code);
  await pass(0);
  await lastRequest().refuse({ code: "STALE_TURN" }, 409);
  expect(await refused).toBe("STALE_TURN");
  expect([connection.status, lastRequest().body]).toEqual(["live", undefined]);
});

test("a command whose answer is lost goes again under the same id, by socket if that now works", async () => {
  const connection = await polling();
  net.down = true;
  connection.move("a");
  await pass(0);
  const { body } = lastRequest();
  expect(connection.status).toBe("reconnecting");
  expect((await comeBack()).accept().sent[1]).toEqual(body);
});

test("a poll that is never answered is given up within 30 s", async () => {
  const connection = await polling();
  await pass(29_000);
  expect(connection.status).toBe("reconnecting");
});
