import { DUEL, expectHealth } from "./duel";
import { expect, expectAccessible, TV, test } from "./harness";

test("a host who closes the page keeps the seat, and the match waits for their return", async ({
  player,
}) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  const room = await ada.host(DUEL);
  await ada.page.goto("about:blank");
  await bo.page.goto(`r/${room}`);
  await bo.button("Join the game").click();
  await expect(bo.page.getByText("Waiting for Ada to come back")).toBeVisible();
  await expect(bo.page.getByText("You are the host until")).toBeVisible();
  await expect(bo.button("Start the game")).toBeDisabled();
  await expectAccessible(bo.page);

  await ada.page.goto(`r/${room}`);
  await expectHealth(bo.page, { Ada: 100, Bo: 100 });
  await expect(bo.page.getByText("You are the host until")).toBeHidden();
});

test("an absence counts down for the opponent and the TV, and the end card offers a kick", async ({
  player,
  visitor,
}) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  const room = await ada.host({ game: "number-guess" });
  await bo.join(room);
  const tv = await visitor(TV);
  await tv.goto(`r/${room}/table`);
  await bo.page.close();
  for (const page of [ada.page, tv]) {
    await expect(page.locator(".notices")).toHaveText(/Bo has lost connection. They forfeit in 0:\d\d/);
  }

  const turn = (await bo.send(room, { type: "chat", text: "back" })).match?.turn ?? 0;
  await bo.send(room, { type: "move", turn, move: { type: "lock", number: 42 } });
  const locked = await ada.send(room, { type: "move", turn, move: { type: "lock", number: 7 } });
  await ada.send(room, { type: "move", turn: locked.match?.turn ?? 0, move: { type: "guess", number: 42 } });
  await expect(tv.getByRole("heading", { name: "Ada wins" })).toBeVisible();
  const tab = await bo.page.context().newPage();
  await tab.goto(`r/${room}`);
  await expect(tab.getByRole("button", { name: "Rematch" })).toBeVisible();
  await tab.close();
  await expect(ada.page.getByText("Waiting for Bo to come back")).toBeVisible();
  await ada.button("Remove Bo").click();
  await ada.button("Yes, remove").click();
  await expect(ada.page.getByText("The host removed Bo.")).toBeVisible();
  await tv.reload();
  await ada.button("Replay").click();
  await expect(ada.page.getByText("Result: Ada wins")).toBeVisible();
  await expect(tv.getByText("Bo").first()).toBeVisible();
  await expect(tv.getByText("Player 2")).toHaveCount(0);
});

test("a frozen page resumes with the moves that it missed", async ({ player }) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  const room = await ada.host(DUEL);
  await bo.join(room);
  const devTools = await ada.page.context().newCDPSession(ada.page);
  await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  const turn = (await bo.send(room, { type: "chat", text: "hello?" })).match?.turn ?? 0;
  for (const fighter of [ada, bo]) {
    await fighter.send(room, { type: "move", turn, move: { type: "pick", action: "attack" } });
  }

  await devTools.send("Page.setWebLifecycleState", { state: "active" });
  await expectHealth(ada.page, { Ada: 88, Bo: 88 });
  await expect(ada.button("Chat, 1 unread")).toBeVisible();
});

test("a member whose seat went to a newcomer comes back through the lock", async ({ player }) => {
  const [ada, bo, cy] = [await player("Ada"), await player("Bo"), await player("Cy")];
  const room = await ada.host({ game: "resistance" });
  await bo.join(room);
  await ada.send(room, { type: "configure", game: "arena-duel" });
  await bo.page.goto("about:blank");
  await expect(ada.page.getByText("Waiting for Bo to come back")).toBeVisible();
  await cy.join(room);
  await ada.send(room, { type: "configure", locked: true });
  await bo.page.goto("./");
  await bo.page.getByRole("link", { name: /with Ada.*No seat/ }).click();
  await expect(bo.page.getByText("You lost your seat while you were offline.")).toBeVisible();
  await cy.send(room, { type: "leave" });
  await expect(bo.page.getByText("You can take a seat once the host goes back to the lobby.")).toBeVisible();
  await ada.send(room, { type: "lobby" });
  await bo.button("Join the game").click();
  await expectHealth(ada.page, { Bo: 100 });
});

test("a kick mid-match says that a bot took over, and a departure names the new host", async ({ player }) => {
  const [ada, bo, cy] = [await player("Ada"), await player("Bo"), await player("Cy")];
  const room = await ada.host({ game: "resistance" });
  await bo.join(room);
  await cy.send(room, { type: "join" });
  for (const type of ["addBot", "addBot", "start"] as const) await ada.send(room, { type });

  await ada.send(room, { type: "kick", seat: 2 });
  await expect(bo.page.getByText("The host removed Cy. A bot took over.")).toBeVisible();
  await ada.send(room, { type: "leave" });
  await expect(bo.page.getByText("A bot took over from Ada.")).toBeVisible();
  await expect(bo.page.getByText("You are now the host.")).toBeVisible();
});

test("a refused wake lock is requested again on a tap, and held on the end screen", async ({ player }) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  // As in Safari, the lock is granted only during a tap.
  await ada.page.addInitScript(`
    window.heldLockCount = 0;
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      heldLockCount++;
      return Object.assign(new EventTarget(), { release: async () => heldLockCount-- });
    };`);
  const room = await ada.host(DUEL);
  expect(await ada.page.evaluate("heldLockCount")).toBe(0);
  await ada.page.getByRole("heading", { name: "Players" }).click();
  await bo.send(room, { type: "join" });
  await bo.send(room, { type: "leave" });
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  expect(await ada.page.evaluate("heldLockCount")).toBe(1);

  await ada.page.getByRole("link", { name: "Back to the games" }).click();
  await expect.poll(() => ada.page.evaluate("heldLockCount")).toBe(0);
});
