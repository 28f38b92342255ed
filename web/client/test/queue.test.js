import { expect, test } from "vitest";
import { lastRequest, net, pass, umpire, whole } from "./network";

test("a search outlasts the server's wait, and asks again until there is a room", async () => {
  const search = umpire.quickMatch("arena-duel", "TOKEN");
  await pass(25_000);
  await lastRequest().answer(null, { status: 204 });
  await lastRequest().answer(whole());
  expect(net.requests.map(({ url }) => url)).toEqual(
    Array(2).fill("https://example.test/games/api/games/arena-duel/queue"),
  );
  expect((await search).room.id).toBe("ROOM");
});

test("aborting a search hangs up", async () => {
  const controller = new AbortController();
  const search = umpire.quickMatch("arena-duel", "TOKEN", controller.signal);
  controller.abort();
  await expect(search).rejects.toMatchObject({ code: "CLOSED" });
  expect(net.requests.map(({ signal }) => signal.aborted)).toEqual([true]);
});
