// Usage: node released-client.mjs SERVER_URL. The server must have loaded 0.1.0's games.jar.
import assert from "node:assert/strict";
import { once } from "node:events";
import { afterEach, test } from "node:test";
import { timeLeft, Umpire } from "../../releases/0.1.0/client/client.mjs";
import openapi from "../../releases/0.1.0/client/openapi.json" with { type: "json" };
import { listFieldsNeverReceived, sentTypes, traffic, violations } from "./traffic.mjs";

const OPTIONS = { timeout: 15_000 };
const umpire = new Umpire(process.argv[2]);
const connections = [];

// Node.js has no global event target. The client sends a ping on its "online" event.
const globalEvents = new EventTarget();
globalThis.addEventListener = globalEvents.addEventListener.bind(globalEvents);

afterEach(() => {
  for (const connection of connections.splice(0)) connection.close();
  assert.deepEqual(violations.splice(0), []);
});

function createGuests(...names) {
  return Promise.all(names.map((name) => umpire.createGuest(name)));
}

function connect(room, token) {
  const connection = umpire.connect(room, token);
  connections.push(connection);
  return connection;
}

/** Resolves to the first truthy result of `select(connection.state)`. */
function waitUntil(connection, select) {
  return new Promise((resolve, reject) => {
    const check = () => {
      const result = connection.state && select(connection.state);
      if (result) resolve(result);
      else if (connection.error) reject(connection.error);
    };
    connection.subscribe(check);
    check();
  });
}

/** Creates a room whose host is the first of `guests`, joins the others, and returns their connections. */
async function createRoom(request, ...guests) {
  const { room } = await umpire.createRoom(request, guests[0].token);
  const seats = guests.map(({ token }) => connect(room.code, token));
  for (const seat of seats.slice(1)) await seat.send({ type: "join" });
  await Promise.all(seats.map((seat) => waitUntil(seat, ({ room }) => room.seats.length === seats.length)));
  return seats;
}

test("lists the games", OPTIONS, async () => {
  const games = await umpire.games();
  const { name, seating, bots, options, quickMatch } = games.find(({ id }) => id === "auction");
  assert.deepEqual(
    [name, seating, bots, options, quickMatch],
    ["Auction", "fixed", ["low"], { timeoutMs: 600_000 }, true],
  );
  assert.equal(games.find(({ id }) => id === "dice").page, true);
  assert.equal((await umpire.look(games.find(({ id }) => id === "market").publicRoom)).room.game, "market");
});

test("plays a match and a rematch on WebSockets", OPTIONS, async () => {
  const guests = await createGuests("Ada", "Bo");
  const [ada, bo] = await createRoom({ game: "auction", options: { timeoutMs: 90_000 } }, ...guests);
  const spectator = connect(ada.state.room.id);
  assert.ok(timeLeft(ada.state.match) > 0 && timeLeft(ada.state.match) <= 90_000);

  await ada.move({ amount: 4 });
  assert.deepEqual(ada.state.match.view.bids, [4, null]);
  assert.deepEqual([ada.state.match.yourMove, bo.state.match.yourMove], [false, true]);
  await assert.rejects(ada.move({ amount: 5 }), { code: "ALREADY_BID" });
  await bo.move({ amount: 7 });
  const outcome = await waitUntil(spectator, ({ match }) => match?.outcome);
  assert.deepEqual([outcome.winners, outcome.reason], [[1], "highest-bid"]);

  const { matchId, transcriptHash } = bo.state.room;
  assert.deepEqual((await umpire.replay(matchId, guests[1].token)).frames.at(-1).view.bids, [4, 7]);
  assert.equal((await (await fetch(umpire.transcriptUrl(matchId))).json()).hash, transcriptHash);

  await ada.send({ type: "rematch" });
  await bo.send({ type: "rematch" });
  assert.deepEqual([bo.state.room.status, bo.state.room.seats[1].wins], ["playing", 1]);
  assert.deepEqual(bo.state.match.view.bids, [null, null]);
});

test("applies patches to a large view", OPTIONS, async () => {
  const guests = await createGuests("Ada", "Bo");
  const [ada, bo] = await createRoom({ game: "arena-duel" }, ...guests);
  await waitUntil(ada, ({ match }) => match.yourMove);
  const previous = ada.state.match.view;
  await ada.move({ type: "pick", action: "attack" });

  assert.notDeepEqual(ada.state.match.view, previous);
  assert.deepEqual(ada.state.match.view, (await umpire.look(bo.state.room.id, guests[0].token)).match.view);
  assert.ok(!listFieldsNeverReceived().includes("MatchPart.patch"), "the server sent no patch");
});

test("sends the host's commands", OPTIONS, async () => {
  const [ada, bo, cy] = await createRoom({ game: "dice" }, ...(await createGuests("Ada", "Bo", "Cy")));
  await assert.rejects(bo.send({ type: "start" }), { code: "NOT_HOST" });
  await ada.send({ type: "kick", seat: 2 });
  await waitUntil(cy, ({ room }) => room.kicked);
  await ada.send({ type: "start" });
  await ada.move({});
  await waitUntil(bo, ({ match }) => match?.yourMove);
  await bo.move({});
  await ada.send({ type: "lobby" });
  assert.deepEqual([ada.state.room.status, ada.state.match], ["lobby", null]);

  await bo.send({ type: "leave" });
  await ada.send({ type: "configure", game: "auction", options: { timeoutMs: 70_000 }, locked: true });
  const { game, options, locked } = ada.state.room;
  assert.deepEqual([game, options, locked], ["auction", { timeoutMs: 70_000 }, true]);
  await ada.send({ type: "addBot", level: "low" });
  assert.deepEqual([ada.state.room.seats[1].bot, ada.state.room.seats[1].level], [true, "low"]);
});

test("exchanges chat, signals and pings, and erases a guest", OPTIONS, async () => {
  const guests = await createGuests("Ada", "Bo");
  const [ada, bo] = await createRoom({ game: "market" }, ...guests);
  await ada.send({ type: "chat", text: "hello" });
  const line = await waitUntil(bo, ({ chat }) => chat[0]);
  assert.deepEqual([line.seat, line.name, line.text], [0, "Ada", "hello"]);

  const received = new Promise((resolve) => bo.onSignal(resolve));
  ada.signal("mark", { square: 4 });
  const { seat, event, payload } = await received;
  assert.deepEqual([seat, event, payload], [0, "mark", { square: 4 }]);

  const pong = once(traffic, "pong");
  globalEvents.dispatchEvent(new Event("online"));
  await pong;

  assert.equal((await umpire.erase(guests[0].id, guests[0].token)).name, "Anonymous");
  await waitUntil(bo, ({ chat }) => chat.length === 0);
});

test("plays by long polling when there is no WebSocket", OPTIONS, async (context) => {
  context.mock.property(globalThis, "WebSocket", undefined);
  const [ada, bo] = await createGuests("Ada", "Bo");
  const { room } = await umpire.createRoom({ game: "auction" }, ada.token);
  const polling = once(traffic, "poll");
  const connection = connect(room.id, ada.token);
  await polling;

  const { match } = await umpire.command(room.id, { type: "join" }, bo.token);
  await waitUntil(connection, (state) => state.match);
  await connection.move({ amount: 9 });
  await assert.rejects(connection.move({ amount: 8 }), { code: "ALREADY_BID" });
  await umpire.command(room.id, { type: "move", turn: match.turn, move: { amount: 1 } }, bo.token);
  assert.deepEqual((await waitUntil(connection, (state) => state.match.outcome)).winners, [0]);
});

test("plays a quick match and reads the ratings", OPTIONS, async () => {
  const [ada, bo] = await createGuests("Ada", "Bo");
  const [first, second] = await Promise.all([ada, bo].map(({ token }) => umpire.quickMatch("auction", token)));
  assert.deepEqual([first.room.id, first.room.rated], [second.room.id, true]);
  const bid = (amount) => ({ type: "move", turn: first.match.turn, move: { amount } });
  await umpire.command(first.room.id, bid(9), ada.token);
  await umpire.command(first.room.id, bid(1), bo.token);

  const [leader] = (await umpire.leaderboard("auction")).players;
  assert.deepEqual([leader.id, leader.rating], [ada.id, 1516]);
  assert.deepEqual((await umpire.career(ada.id, ada.token)).games[0].chart, [1500, 1516]);
  assert.equal((await umpire.pastMatch(bo.id, bo.token, first.room.matchId)).change, -16);
});

test("pages through past matches", OPTIONS, async () => {
  const guests = await createGuests("Ada", "Bo");
  const [ada] = await createRoom({ game: "market" }, ...guests);
  for (let count = 0; count < 21; count++) await ada.move({ to: 1, coins: 1 });

  const { id, token } = guests[0];
  const firstPage = await umpire.pastMatches(id, token);
  const secondPage = await umpire.pastMatches(id, token, firstPage.next);
  assert.deepEqual([firstPage.matches.length, secondPage.matches.length], [20, 1]);
  assert.equal(secondPage.matches[0].seats[0].stakes[0].item, "coins");
});

test("sends a first move with a new room and with a join", OPTIONS, async () => {
  const [ada, bo] = await createGuests("Ada", "Bo");
  const move = { to: 0, coins: 1 };
  const { room } = await umpire.createRoom({ game: "market", move }, ada.token);
  const connection = connect(room.id, bo.token);
  await connection.send({ type: "join", move });
  assert.equal(connection.state.room.you, 1);
});

test("renames a guest and transfers it to another device", OPTIONS, async () => {
  const [ada] = await createGuests("Ada");
  const { room } = await umpire.createRoom({ game: "dice" }, ada.token);
  assert.equal((await umpire.rename(ada.id, ada.token, "Eve")).name, "Eve");
  const { id, token } = await umpire.takeOver((await umpire.handOver(ada.id, ada.token)).secret);
  assert.equal(id, ada.id);
  assert.equal((await umpire.look(room.id, token)).room.you, 0);

  await assert.rejects(umpire.look(room.id, ada.token), { code: "BAD_TOKEN" });
  await assert.rejects(connect(room.id, ada.token).send({ type: "join" }), { code: "BAD_TOKEN" });
  await assert.rejects(connect("ZZZZZ", token).send({ type: "join" }), { code: "NOT_FOUND" });
});

test("the tests above sent every message type and received every optional field", () => {
  const { schemas } = openapi.components;
  const types = schemas.Inbound.oneOf.map(({ $ref }) => schemas[$ref.split("/").at(-1)].properties.type.const);
  assert.deepEqual(sentTypes, new Set(types));
  assert.deepEqual(listFieldsNeverReceived(), []);
});
