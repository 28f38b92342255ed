import type { Page } from "@playwright/test";
import { DUEL, pick } from "./duel";
import { expect, expectAccessible, PHONE, test } from "./harness";

const FIRST_NAME = "Maximiliana Wolfeschle A";
const SECOND_NAME = "Maximiliana Wolfeschle B";
const VIEWPORTS = [
  { width: 320, height: 568 },
  { width: 375, height: 667 },
  { width: 844, height: 390 },
  PHONE.viewport,
];

/** Runs in the page. Returns the elements of `main` that overflow it sideways, or that truncate a name. */
function listLayoutFaults(controlSelector: string | undefined): string[] {
  const { clientWidth, clientHeight } = document.documentElement;
  const listMatches = (selector: string, hasFault: (element: Element, box: DOMRect) => boolean) =>
    [...document.querySelectorAll(`main :is(${selector})`)]
      // The lobby's seats and the end card's score belong to the shell.
      .filter((element) => !element.closest(".unseen, .seat, .end-score"))
      .filter((element) => hasFault(element, element.getBoundingClientRect()))
      .map((element) => `${selector}: ${element.textContent}`);
  return [
    ...listMatches("a, button, input, table, .panel", (_, box) => box.left < 0 || box.right > clientWidth),
    ...listMatches(".clip, bdi, h2", (element) => element.scrollWidth > element.clientWidth + 1),
    ...(controlSelector ? listMatches(controlSelector, (_, box) => box.bottom + scrollY > clientHeight) : []),
  ];
}

/** `controlSelector` matches the controls that must be visible without scrolling. */
async function expectLayoutFits(page: Page, screen: string, controlSelector?: string): Promise<void> {
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    const faults = await page.evaluate(listLayoutFaults, controlSelector);
    expect.soft(faults, `${screen} at ${viewport.width}×${viewport.height}`).toEqual([]);
  }
}

test("Number Guess fits small screens", async ({ player }) => {
  const [first, second] = [await player(FIRST_NAME), await player(SECOND_NAME)];
  const { page } = first;
  const room = await first.host({ game: "number-guess", options: { min: 1, max: 9999, turnSeconds: 60 } });
  await page.getByLabel("To", { exact: true }).fill("5");
  await expectLayoutFits(page, "guess-lobby");
  await second.join(room);
  const enterNumber = async (mover: Page, prompt: string, number: number) => {
    await expect(mover.getByText(prompt)).toBeVisible();
    await mover.keyboard.type(`${number}\n`);
  };
  await enterNumber(page, "Hide a number", 3700);
  await expect(page.getByText("Locked in")).toBeVisible();
  await expectLayoutFits(page, "guess-choosing", ".guess-keypad button");
  await enterNumber(second.page, "Hide a number", 6200);
  await enterNumber(page, "Your turn!", 5000);
  await expect(page.getByText("is guessing…")).toBeVisible();
  await expectLayoutFits(page, "guess-waiting", ".guess-keypad button");
  await enterNumber(second.page, "Your turn!", 4000);
  await expect(page.getByText("Your turn!")).toBeVisible();
  await expectLayoutFits(page, "guess-turn", ".guess-keypad button");
  await second.page.goto("about:blank");
  await expect(page.getByText("Paused for")).toBeVisible();
  await expectLayoutFits(page, "guess-paused", ".guess-keypad button");
  await second.send(room, { type: "leave" });
  await expect(page.getByText("You win!")).toBeVisible();
  await expectLayoutFits(page, "guess-end");
});

test("Arena Duel fits small screens", async ({ player }) => {
  const [first, second] = [await player(FIRST_NAME), await player(SECOND_NAME)];
  const room = await first.host(DUEL);
  await expectLayoutFits(first.page, "duel-lobby");
  await second.join(room);
  await expect(first.page.getByText("Pick your move!")).toBeVisible();
  await expectLayoutFits(first.page, "duel-picking", ".duel-controls button");
  await pick(first, "Special");
  await pick(second, "Attack");
  await expect(first.button("Special")).toContainText("Ready in 3 rounds");
  await expectLayoutFits(first.page, "duel-clash", ".duel-controls button");
  await second.send(room, { type: "leave" });
  await expect(first.page.getByText("You win!")).toBeVisible();
  await expectLayoutFits(first.page, "duel-end");
});

test("Link Fight fits small screens", async ({ player }) => {
  const [first, second] = [await player(FIRST_NAME), await player(SECOND_NAME)];
  const heights = ["high", "mid", "low", "mid", "high"];
  const room = await first.host({
    game: "link-fight",
    move: { type: "plan", attacks: heights, blocks: heights },
  });
  await expectLayoutFits(first.page, "fight-waiting");
  await second.page.goto(`r/${room}`);
  await expect(second.button("Fight!")).toBeVisible();
  await expectLayoutFits(second.page, "fight-planner");
  await second.button("Fight!").click();
  await second.button("Step forward").click();
  await expectLayoutFits(second.page, "fight-bout", ".fight-controls button");
  await second.button("Skip to the result").click();
  await second.button("Fight back").click();
  await second.button("Send the challenge").click();
  await expect(first.page.getByText("fights back!")).toBeVisible();
  await first.button("Watch again").or(first.button("Skip to the result")).click();
  await expectLayoutFits(first.page, "fight-end");
});

test("the record and the leaderboard explain each result, and fit small screens", async ({
  player,
  server: { api },
}) => {
  const first = await player(FIRST_NAME);
  const { page } = first;
  const opponents = [await api.createGuest(SECOND_NAME), await api.createGuest(SECOND_NAME)];
  for (const [index, opponent] of opponents.entries()) {
    const tokens = [first.guest.token, opponent.token];
    const [frame] = await Promise.all(tokens.map((token) => api.quickMatch("number-guess", token)));
    const room = frame?.room.id ?? "";
    const lock = { type: "move", turn: frame?.match?.turn ?? 0, move: { type: "lock", number: 7 } } as const;
    for (const token of tokens) await api.command(room, lock, token);
    await api.command(room, { type: "leave" }, (index === 0 ? opponent : first.guest).token);
  }
  const heights = Array(5).fill("mid");
  const challenge = { game: "link-fight", move: { type: "plan", attacks: heights, blocks: heights } };
  const createChallenge = async () => (await api.createRoom(challenge, first.guest.token)).room.id;
  await first.send(await createChallenge(), { type: "leave" });
  await api.command(
    await createChallenge(),
    { type: "join", move: challenge.move },
    opponents[0]?.token ?? "",
  );

  await page.goto("./?record");
  await expect(page.getByRole("region", { name: "Past games" }).getByRole("listitem")).toHaveText([
    /A draw · Link Fight.*Decided on energy/,
    /Withdrawn · Link Fight/,
    /Lost.*You left, or stayed offline/,
    /Won.*Your opponent left, or stayed offline/,
  ]);
  await expect(page.getByRole("region", { name: "Link Fight" })).toContainText("0 losses · 1 draw");
  const standing = page.getByRole("region", { name: "Number Guess Battle" });
  await expect(standing).toContainText("Provisional To be ranked, meet 5 more opponents");
  await expect(standing.getByRole("time").first()).toContainText(String(new Date().getFullYear()));
  await expectAccessible(page);
  await expectLayoutFits(page, "record");

  await page.goto("./?leaders=number-guess");
  await expect(page.getByRole("rowheader", { name: "Maximiliana" })).toHaveText([
    `${SECOND_NAME} Provisional`,
    `${FIRST_NAME} You Provisional`,
    `${SECOND_NAME} (2) Provisional`,
  ]);
  await expectLayoutFits(page, "leaderboard");
});
