import type { Page } from "@playwright/test";
import type { NewRoom, Welcome } from "@umpire/client";
import type { View } from "../app/src/generated/resistance";
import { DESKTOP, expect, type Player, type Server, TV, test } from "./harness";
import { findEqualLabels, findOverflows } from "./harness/layout";
import { type Participant, World } from "./world";

const VIEWPORTS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  TV.viewport,
];

/** They differ at the end, in the middle, or in both. */
const NAMES = ["Wolfgang", "Wolfgarg", "Woodward"].flatMap((middleName) =>
  ["Moore", "Moors", "Munro", "Mundy"].map((surname) => `Maximilia ${middleName} ${surname}`.slice(0, 24)),
);

type Tuple4 = [Participant, Participant, Participant, Participant];

const PLAN = { type: "plan", attacks: Array(5).fill("high"), blocks: Array(5).fill("low") };

async function checkLayout(page: Page, screenName: string): Promise<void> {
  await expect(page.locator("main:not([aria-busy])")).toBeVisible();
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    const faults = [...(await findOverflows(page)), ...(await findEqualLabels(page, NAMES))];
    expect.soft(faults, `${screenName} at ${viewport.width}×${viewport.height}`).toEqual([]);
  }
}

/** A TV cannot be scrolled. The last of `VIEWPORTS` is a TV's. */
async function checkTvLayout(page: Page, screenName: string): Promise<void> {
  await checkLayout(page, screenName);
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  expect.soft(height, `the height of ${screenName}`).toBe(TV.viewport.height);
}

async function checkPath(page: Page, path: string, expectedText: string | RegExp): Promise<void> {
  await page.goto(path);
  await expect(page.getByText(expectedText).first()).toBeVisible();
  await checkLayout(page, path);
}

async function checkEndAndReplay(viewer: Player, game: string): Promise<void> {
  const replayButton = viewer.page.getByRole("button", { name: "Replay", exact: true });
  await expect(replayButton).toBeVisible({ timeout: 30_000 });
  await checkLayout(viewer.page, `the end of ${game}`);
  await replayButton.click();
  await expect(viewer.page.getByText(/Step \d+ of \d+/)).toBeVisible();
  await checkLayout(viewer.page, `the replay of ${game}`);
}

/** Rejects teams until the spies win, which is the shortest way to the end of The Resistance. */
async function rejectAllTeams({ api }: Server, room: string, guests: Welcome[]): Promise<void> {
  for (let { match } = await api.look(room); match && !match.outcome; { match } = await api.look(room)) {
    const { phase, leader, teamSize } = match.view as View;
    const team = Array.from({ length: teamSize }, (_, seat) => seat);
    const move = phase === "propose" ? { type: "propose", team } : { type: "vote", approve: false };
    const { turn } = match;
    const movers = guests.filter((_, seat) => phase !== "propose" || seat === leader);
    await Promise.all(movers.map(({ token }) => api.command(room, { type: "move", turn, move }, token)));
  }
}

test("every screen fits four viewports, and tells twelve long, alike names apart", async ({
  player,
  visitor,
  server,
}) => {
  test.slow();
  const { api } = server;
  const [hostName = "", ...otherNames] = NAMES;
  const host = await player(hostName, DESKTOP);
  const { page } = host;
  const others = await Promise.all(otherNames.map((name) => api.createGuest(name)));
  const [rival] = others as [Welcome];
  /** Opens a room, and seats `guests` on connections that keep them online. */
  const openRoom = async (newRoom: NewRoom, guests: Welcome[]) => {
    const room = await host.host(newRoom);
    const connections = guests.map(({ token }) => api.connect(room, token));
    for (const connection of connections) await connection.send({ type: "join" });
    const closeConnections = () => {
      for (const connection of connections) connection.close();
    };
    return { room, connections, [Symbol.dispose]: closeConnections };
  };

  await test.step("a party", async () => {
    using party = await openRoom({ game: "resistance" }, others);
    const { room, connections } = party;
    const tv = await visitor(TV);
    await tv.goto(`r/${room}/table`);
    for (const connection of connections.splice(-2)) connection.close();
    await expect(tv.getByText("to come back")).toBeVisible();
    await checkTvLayout(tv, "the TV's lobby");
    await checkLayout(page, "the lobby");
    await host.button(`Remove ${rival.name}`).click();
    await checkLayout(page, "a confirmation");
    await page.keyboard.press("Escape");

    connections.push(...others.slice(-2).map(({ token }) => api.connect(room, token)));
    await host.button("Start the game").click();
    await host.button("Players and link").click();
    await checkLayout(page, "the room's menu");
    await page.keyboard.press("Escape");
    for (const connection of connections.slice(0, 4)) await connection.send({ type: "chat", text: "Hello" });
    await host.button(/^Chat/).click();
    await checkLayout(page, "the chat");
    await host.button("Close").click();
    for (const connection of connections.splice(-2)) connection.close();
    await expect(tv.getByText("A bot takes over in")).toBeVisible();
    await checkTvLayout(tv, "the TV's match");
    await checkLayout(page, "a match of resistance");

    await rejectAllTeams(server, room, [host.guest, ...others]);
    await checkEndAndReplay(host, "resistance");
    await checkTvLayout(tv, "the TV's ending");
    await host.send(room, { type: "lobby" });
    await host.send(room, { type: "kick", seat: 11 });
    await tv.goto(`r/${room}`);
    await expect(tv.getByText("invites you to play")).toBeVisible();
    await checkLayout(tv, "the invitation");
    await tv.close();
  });

  for (const game of ["number-guess", "arena-duel"]) {
    await test.step(game, async () => {
      using duel = await openRoom({ game }, [rival]);
      await expect(host.button("Players and link")).toBeVisible();
      await checkLayout(page, `a match of ${game}`);
      await api.command(duel.room, { type: "leave" }, rival.token);
      await checkEndAndReplay(host, game);
    });
  }

  await test.step("link-fight", async () => {
    const room = await host.host({ game: "link-fight", move: PLAN });
    await checkLayout(page, "an open link-fight");
    await api.command(room, { type: "join", move: PLAN }, rival.token);
    await host.button("Skip").click();
    await checkEndAndReplay(host, "link-fight");
  });

  await test.step("duel-arena", async () => {
    using party = await openRoom({ game: "duel-arena" }, others.slice(4));
    const world = new World(server, party.room);
    const [first, second, third, fourth] = others.map((guest) => ({ guest })) as Tuple4;
    for (const { token } of others.slice(0, 4)) await api.command(party.room, { type: "join" }, token);
    await Promise.all([world.startDuel(first, second, []), world.startDuel(third, fourth, [])]);
    await expect(page.getByRole("heading", { name: "Live fights · 2" })).toBeVisible();
    await checkLayout(page, "a world of duel-arena");
  });

  await test.step("the pages outside a room", async () => {
    await checkPath(page, "./", "Your games");
    await checkPath(page, "./?record", "Past games");
    await checkPath(page, "./?leaders=arena-duel", "Leaderboard");
    await checkPath(page, "./?guest", "Recovery link");
    await checkPath(page, "./?quick=arena-duel", "Looking for an opponent");
    await checkPath(page, "./?new=link-fight", "Your name");
    await checkPath(page, "./?new=number-guess&bot", "Your name");
  });
});
