import { expect, test } from "vitest";
import { connected, lastRequest, pass, umpire } from "./network";

test("a code in a proxy's JSON error body does not close the connection", async () => {
  const { connection, socket } = connected();
  socket.drop();
  await pass(1500);
  await lastRequest().answer({ code: "BAD_GATEWAY" }, { status: 502 });
  expect([connection.status, connection.error]).toEqual(["reconnecting", null]);
});

test("the problem media type is matched without its case and parameters", async () => {
  const error = umpire.games().catch((cause) => cause);
  const headers = { "Content-Type": "Application/Problem+JSON; charset=utf-8" };
  await lastRequest().answer({ code: "FORBIDDEN" }, { status: 403, headers });
  expect(await error).toMatchObject({ code: "FORBIDDEN" });
});

test("a subcode reaches the caller over HTTP and over a socket", async () => {
  const refusal = { code: "BAD_TOKEN", subcode: "BANNED" };
  const error = umpire.look("ROOM", "TOKEN").catch((cause) => cause);
  await lastRequest().refuse(refusal, 401);
  expect(await error).toMatchObject(refusal);

  const { connection, socket } = connected();
  socket.say({ type: "error", ...refusal });
  expect(connection.error).toMatchObject(refusal);
});

test.each(["replay", "transcript"])("a request for a %s has the token", (method) => {
  umpire[method]("MATCH", "TOKEN");
  expect(lastRequest().url).toBe(`https://example.test/games/api/matches/MATCH/${method}`);
  expect(lastRequest().headers).toEqual({ Authorization: "Bearer TOKEN" });
});
