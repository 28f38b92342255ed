import { DUEL, expectHealth, moveButton, pick } from "./duel";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE, TV, test } from "./harness";

const MARKUP = '"><img src=x onerror=1>';

test("the host kicks, locks, and changes the game with the group kept", async ({ player, visitor }) => {
  const [ada, bo, cy] = [await player("Ada"), await player("Bo"), await player("Cy")];
  const room = await ada.host({ game: "resistance" });
  await bo.join(room);
  await cy.join(room);
  await expect(bo.button("Remove Cy")).toBeHidden();

  await ada.button("Remove Cy").click();
  await expectAccessible(ada.page);
  await ada.button("Yes, remove").click();
  await expect(cy.page.getByText("The host removed you.")).toBeVisible();
  await cy.page.reload();
  await expect(cy.page.getByText("The host removed you.")).toBeVisible();
  await expect(cy.button(/Join the game|Take a seat/)).toBeHidden();

  const lock = ada.page.getByRole("switch", { name: "Lock the room" });
  await lock.click();
  await expect(bo.page.getByText("Locked", { exact: true })).toBeVisible();
  const stranger = await visitor();
  await stranger.goto(`r/${room}`);
  await expect(stranger.getByRole("heading", { name: "The door is locked" })).toBeVisible();
  await lock.click();
  await expect(stranger.getByText("Ada invites you to play")).toBeVisible();

  await ada.button("Arena Duel").click();
  await ada.button("Yes, change game").click();
  await expect(bo.page.getByRole("heading", { name: "Arena Duel" })).toBeVisible();
  await ada.button("Start the game").click();
  await expectHealth(bo.page, { Ada: 100, Bo: 100 });

  await bo.button("How to play").click();
  await expect(bo.page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  await expectAccessible(bo.page);
  await bo.button("Close").click();
  await ada.button("Players and link").click();
  await expectAccessible(ada.page);
  await ada.button("Leave the room").click();
  await ada.button("Yes, give up my seat").click();
  await expect(bo.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await bo.button("Lobby").click();
  await expect(bo.page.getByRole("img", { name: "1 win" })).toBeVisible();
  await expect(bo.button("Hard bot")).toBeVisible();
});

test("chat reaches the room and can be muted, and markup stays text", async ({ player, request, server }) => {
  const [ada, eve] = [await player("Ada", DESKTOP), await player(MARKUP)];
  const room = await eve.host(DUEL);
  const preview = await (await request.get(eve.page.url())).text();
  expect(preview).toContain("&quot;&gt;&lt;img src=x onerror=1&gt; · Arena Duel");
  await ada.join(room);
  await expectHealth(ada.page, { [MARKUP]: 100 });

  const line = "<script>alert(1)</script> {{name}} <b>123</b>";
  await eve.button("Chat").click();
  const chatBox = await eve.page.getByRole("region", { name: "Chat" }).boundingBox();
  const moveBox = await moveButton(eve.page, "Attack").boundingBox();
  expect((chatBox?.y ?? 0) + (chatBox?.height ?? 0), "the chat's bottom edge").toBeLessThan(moveBox?.y ?? 0);
  await eve.page.getByLabel("Message").click();
  await eve.page.keyboard.type(line);
  await eve.page.keyboard.press("Enter");
  await ada.button("Chat, 1 unread").click();
  const log = ada.page.getByRole("log");
  await expect(log).toHaveText(MARKUP + line);
  await expect(moveButton(eve.page, "Attack"), "typing a 1").toHaveAttribute("aria-pressed", "false");
  await expectAccessible(ada.page);

  await ada.button(`Mute ${MARKUP}`).click();
  await server.api.rename(eve.guest.id, eve.guest.token, "Eve");
  await eve.send(room, { type: "chat", text: "unheard" });
  await ada.button("Good luck!").click();
  await expect(log).toHaveText("AdaGood luck!");
  await expect(eve.button(/^Mute/), "only for the lines of Ada").toHaveCount(1);
  await server.api.rename(eve.guest.id, eve.guest.token, MARKUP);
  await ada.button("Unmute").click();
  await expect(log).toContainText("unheard");

  await eve.send(room, { type: "leave" });
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(ada.page.locator("img[onerror]")).toHaveCount(0);
});

test("a TV follows the room and shows no secret, even in the host's own browser", async ({ player }) => {
  const [ada, bo] = [await player("Ada", TV), await player("Bo")];
  const room = await ada.host(DUEL);
  const opening = ada.page.context().waitForEvent("page");
  await ada.page.getByRole("link", { name: "Show on a TV" }).click();
  const tv = await opening;
  await expect(tv.getByText("Waiting for 1 more player")).toBeVisible();
  await expect(tv.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });

  await bo.join(room);
  await pick(ada, "Special");
  await expect(tv.getByText("Locked in")).toBeVisible();
  await expect(tv.getByText("Special")).toHaveCount(0);
  await expect(tv.getByRole("button")).toHaveCount(0);
  await ada.send(room, { type: "configure", locked: true });
  await pick(bo, "Defend");
  await expectHealth(tv, { Ada: 100, Bo: 90 });
  await tv.reload();
  await expect(tv.getByText("so this TV can't connect")).toBeVisible();
  await ada.send(room, { type: "configure", locked: false });
  await expectHealth(tv, { Ada: 100, Bo: 90 });
  await bo.send(room, { type: "leave" });
  await ada.send(room, { type: "lobby" });
  await expect(ada.page.getByText("Free seat")).toBeVisible();
  await expect(tv.getByRole("heading", { name: "Ada wins" })).toBeInViewport();
  await expectAccessible(tv);
  await expect(tv.getByText("Waiting for 1 more player")).toBeVisible();
});

test("twelve long names fit a small phone, with Start under the thumb", async ({ player }) => {
  const host = await player("W".repeat(24), SMALL_PHONE);
  const room = await host.host({ game: "resistance" });
  await host.fill(
    room,
    Array.from({ length: 11 }, (_, i) => `${i}`.padEnd(24, "W")),
  );
  await expect(host.page.getByText("12 / 12")).toBeVisible();
  await expect(host.button("Start the game")).toBeInViewport({ ratio: 1 });
  await expectAccessible(host.page);
  await host.page.getByRole("link", { name: "Back to the games" }).click();
  await expect(host.page.getByText("In the lobby")).toBeVisible();
  await expectAccessible(host.page);
});
