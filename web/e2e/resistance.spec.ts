import type { Page } from "@playwright/test";
import { DESKTOP, expect, expectAccessible, type Player, SMALL_PHONE, test } from "./harness";
import { getRoleCard, getSeat, Party, readRole } from "./resistance-party";

const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

// Whole matches run on the real clock, and the bots decide how long theirs is.
test.slow();

test("five friends play to the end, and one drops and comes back to their role", async ({
  player,
  visitor,
}) => {
  const ada = await player("Ada");
  const bo = await player("Bodhi", { ...SMALL_PHONE, colorScheme: "dark" });
  const cy = await player("Cyrus");
  const party = new Party([ada, bo, cy, await player("Dee"), await player("Emre")]);
  const room = await ada.host({ game: "resistance" });
  for (const friend of party.players.slice(1)) await friend.join(room);
  const tv = await visitor(DESKTOP);
  await tv.goto(`r/${room}/table`);
  const warning = bo.page.getByText("This role does nothing without the Commander.");
  const bodyguardSwitch = ada.page.getByRole("switch", { name: /^Bodyguard/ });
  await bodyguardSwitch.click();
  await expect(warning).toBeVisible();
  await bodyguardSwitch.click();
  await expect(warning).toBeHidden();
  await expect(bodyguardSwitch).not.toBeChecked();
  await ada.page.getByRole("switch", { name: /^Commander/ }).click();
  await expect(bo.page.getByRole("switch", { name: /^Commander/ })).toBeChecked();
  await ada.page.getByRole("group", { name: "First leader" }).getByText("Ada").click();
  await expect(bo.page.getByRole("radio", { name: "Ada" })).toBeChecked();
  await ada.button("Start the game").click();

  const deal = await Promise.all(party.players.map(readRole));
  const holding = (role: string) => party.players.filter((_, seat) => deal[seat]?.role === role);
  const [spy, partner] = holding("Spy") as [Player, Player];
  const [commander] = holding("Commander") as [Player];
  const rebels = holding("Rebel");
  const seenBy = (who: Player) => deal[party.players.indexOf(who)]?.sees;
  expect([spy, partner, commander, ...rebels].map(seenBy)).toEqual([
    [partner.name],
    [spy.name],
    [spy.name, partner.name],
    [],
    [],
  ]);

  await expect(getSeat(cy, ada)).toContainText("Leader");
  await expect(getSeat(cy, bo)).toContainText("Next");
  await party.propose([ada, bo]);
  await cy.button("Reject").click();
  await expect(getSeat(ada, cy)).toContainText("Voted");
  await cy.page.goto("about:blank");
  await expect(ada.page.getByText("Cyrus has lost connection.")).toBeVisible();
  await Promise.all([cy.page.goto(`r/${room}`), expect(ada.page.getByText("Cyrus is back.")).toBeVisible()]);
  expect(await readRole(cy)).toEqual(deal[2]);
  await expect(cy.page.getByText("You voted no")).toBeVisible();
  await expect(cy.button("Reject")).toBeHidden();
  await expectAccessible(bo.page);
  await party.all(
    async (voter) => voter === cy || voter.button(voter === ada ? "Approve" : "Reject").click(),
  );
  await expect(tv.getByRole("status").getByText("Team rejected: 1 for, 4 against.")).toBeVisible();
  await expect(tv.getByRole("row", { name: "Ada" }).getByRole("img")).toHaveAccessibleName(
    "Yes, On the team, Leader",
  );

  await party.propose([spy, commander]);
  await party.vote();
  // Both sides have the same buttons and the same response to Fail, which counts only for the spy.
  const getMarkup = (member: Player) => member.button("Fail").evaluate((button) => button.outerHTML);
  expect(await getMarkup(commander)).toBe(await getMarkup(spy));
  const tapFail = async (member: Player) => {
    await member.button("Fail").click();
    await expect(getSeat(member, member)).toContainText("Played");
    await expect(member.page.getByText("Your card is in")).toBeVisible();
    expect(await member.page.locator(".toast[data-tone=problem]").count()).toBe(0);
  };
  await tapFail(commander);
  await Promise.all([
    tapFail(spy),
    expect(tv.locator(".res-mission-cards [data-face=success] + [data-face=fail]")).toBeVisible(),
  ]);
  await party.see("Mission 1 failed. Fail cards: 1.");
  for (const [i, team] of [[commander, ...rebels], rebels, [commander, ...rebels]].entries()) {
    await party.propose(team);
    await party.vote([spy, partner]);
    await party.playCards(team);
    await party.see(`Mission ${i + 2} succeeded. No fail cards.`);
  }

  await expect(heading(tv, "The assassin is hunting the commander")).toBeVisible();
  const assassin = (await heading(spy.page, "Who is the commander?").isVisible()) ? spy : partner;
  await getSeat(assassin, commander).getByRole("button").click();
  await assassin.button(`Accuse ${commander.name}`).click();
  await expect(heading(tv, "The spies win")).toBeVisible();
  await expect(tv.getByRole("img", { name: "1 win" })).toHaveCount(2);
  await expect(tv.getByRole("img", { name: "0 wins" })).toHaveCount(3);
  await party.all((each) =>
    expect(heading(each.page, each === spy || each === partner ? "You win!" : "You lost")).toBeVisible(),
  );
  for (const [seat, each] of party.players.entries()) {
    await expect(getSeat(cy, each).locator("small")).toHaveText(deal[seat]?.role ?? "");
  }
  await expect(heading(ada.page, /^You (win!|lost)$/)).toBeInViewport({ ratio: 1 });
  await expect(ada.button("Rematch")).toBeInViewport({ ratio: 1 });
  await expectAccessible(ada.page);

  await party.all((each) => each.button("Rematch").click());
  await expect(heading(tv, "Ada is picking a team of 2")).toBeVisible();
});

test("one person plays with four bots, by keyboard alone", async ({ player }) => {
  const ada = await player("Ada", DESKTOP);
  const { page } = ada;
  await page.clock.install();
  await page.goto("?new=resistance&bot");
  await ada.button("Easy bot").press("Enter");
  await expect(page.getByText("First look at your role")).toBeVisible();
  await expect(ada.button(/^(Approve|Pick \d more)$/)).toBeHidden();
  await ada.button("Hold to see your role").press("Enter");
  const role = await getRoleCard(ada).getByRole("heading").innerText();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(getRoleCard(ada)).toBeHidden();

  const verdict = heading(page, /^You (win!|lost)$/);
  const lead = heading(page, /^You lead/);
  const choice = ada.button(/^(Approve|Success)$/);
  const reveal = page.locator("[data-reveal]");
  for (;;) {
    await expect(verdict.or(lead).or(choice).or(reveal)).toBeVisible();
    if (await reveal.isVisible()) {
      await page.clock.fastForward(1_000);
      continue;
    }
    if (await verdict.isVisible()) break;
    if (await choice.isVisible()) {
      const button = await choice.elementHandle();
      await button?.press("Enter");
      await button?.waitForElementState("hidden");
      continue;
    }
    if (await lead.isHidden()) continue;
    await lead.focus();
    for (let left = Number((await lead.innerText()).at(-1)); left > 0; left--) {
      await page.keyboard.press("Tab");
      await page.keyboard.press("Space");
    }
    await ada.button("Propose this team").press("Enter");
    await expect(lead).toBeHidden();
  }
  const winner = await heading(page, /^The (spies win|resistance wins)$/).innerText();
  await expect(verdict).toHaveText(
    (role === "Spy") === (winner === "The spies win") ? "You win!" : "You lost",
  );
  await expect(getSeat(ada, ada).locator("small")).toHaveText(role);

  await ada.button("Replay").press("Enter");
  await expect(page.getByText("2 of the 5 players are spies.")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(heading(page, winner)).toBeVisible();
});
