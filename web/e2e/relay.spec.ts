import { fileURLToPath } from "node:url";
import type * as Client from "@umpire/client";
import { build, type Rolldown } from "vite";
import { expect, Server, test } from "./harness";

declare const client: typeof Client;

/** The TypeScript client as a script that defines `client`. */
async function bundleClient(): Promise<string> {
  const entry = fileURLToPath(new URL("../client/src/index.ts", import.meta.url));
  const [{ output }] = (await build({
    logLevel: "silent",
    build: { write: false, lib: { entry, name: "client", formats: ["iife"] } },
  })) as [Rolldown.RolldownOutput];
  return `${output[0].code}; globalThis.client = client;`;
}

/**
 * A whole game with its rules in the browser: from a pile of 10, each takes one or two, and the last to take wins.
 * Seat 1 deals on arriving. Gives what this player heard, and who won.
 */
async function playNim({ code, token }: { code: string; token: string }) {
  const wire = new client.Umpire(location.origin).connect(code, token);
  const heard: string[] = [];
  const winner = new Promise((declare) =>
    wire.onSignal(({ seat, event, payload }) => {
      const { left: pile } = payload as { left: number };
      heard.push(`${seat} ${event} ${pile}`);
      const left = pile - (pile % 3 || 1);
      if (pile > 0) wire.signal("took", { left });
      if (left <= 0) declare(pile === 0 ? seat : wire.state?.room.you);
    }),
  );
  await wire.send({ type: "join" });
  if (wire.state?.room.you === 1) wire.signal("dealt", { left: 10 });
  return { winner: await winner, heard };
}

const relay = new Server(["--relay"]);
test.beforeAll(() => relay.start());
test.afterAll(() => relay.dispose());

test("two small clients play a game of their own through a relay room", async ({ visitor }) => {
  const script = await bundleClient();
  const [ada, bo] = [await relay.api.createGuest("Ada"), await relay.api.createGuest("Bo")];
  const { code } = (await relay.api.createRoom({ game: "relay" }, ada.token)).room;
  const open = async () => {
    const page = await visitor();
    await page.addInitScript(script);
    await page.goto(relay.url);
    return page;
  };
  const [adasPage, bosPage] = [await open(), await open()];

  // A signal reaches only open sockets, so Bo waits for Ada's to have a frame.
  const greeted = adasPage.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  const adas = adasPage.evaluate(playNim, { code, token: ada.token });
  await greeted;
  const bos = bosPage.evaluate(playNim, { code, token: bo.token });

  expect(await adas).toEqual({ winner: 0, heard: ["1 dealt 10", "1 took 8", "1 took 5", "1 took 2"] });
  expect(await bos).toEqual({ winner: 0, heard: ["0 took 9", "0 took 6", "0 took 3", "0 took 0"] });
});

test("a server has no relay unless asked", async ({ server }) => {
  const { token } = await server.api.createGuest("Ada");
  await expect(server.api.createRoom({ game: "relay" }, token)).rejects.toThrow("game must be one of");
});
