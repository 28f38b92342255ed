import { DUEL, pick } from "./duel";
import { expect, expectAccessible, PHONE, test } from "./harness";

test("the language follows the browser, and it and the look can be switched for good", async ({
  visitor,
  tolerated,
}) => {
  const page = await visitor({ ...PHONE, locale: "tr-TR" });
  await page.goto("./");
  tolerated.push(/status of 404/);
  await page.getByLabel("Oda kodun var mı?").fill("00000");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Bu kodla bir oda yok.")).toBeVisible();

  await page.getByRole("button", { name: "Ayarlar" }).click();
  await page.getByText("Español").click();
  await page.getByText("Oscuro").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Ajustes" })).toBeFocused();
  await expect(page.getByText("Ninguna sala tiene ese código.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("article", { name: "Duelo en la Arena" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expectAccessible(page);
});

test("title, sound and vibration call a player, until they are switched off", async ({ player }) => {
  const [ada, bo] = [await player("Ada"), await player("Bo")];
  const signs: string[] = [];
  // A browser with no speaker or motor can only be asked what the page wanted of them.
  await ada.page.exposeFunction("note", (sign: string) => signs.push(sign));
  await ada.page.addInitScript(`
    OscillatorNode.prototype.start = () => note("sound");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => note("buzz");
    // Safari starts audio only during a tap.
    AudioContext.prototype.resume = async () => window.event?.type === "click" && note("unlock");
  `);
  const room = await ada.host(DUEL);
  await ada.button("Copy link").click();
  await expect.poll(() => signs).toEqual(["unlock"]);
  await bo.join(room);
  await expect(ada.page).toHaveTitle("● Your move · Arena Duel");
  await expect.poll(() => signs).toEqual(expect.arrayContaining(["sound", "buzz"]));

  await ada.button("Settings").click();
  await ada.page.getByRole("switch", { name: "Sound and vibration" }).click();
  await ada.page.keyboard.press("Escape");
  signs.length = 0;
  await pick(ada, "Attack");
  await expect(ada.page).toHaveTitle("Arena Duel · Umpire");
  await bo.send(room, { type: "leave" });
  await expect(ada.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  expect(signs).toEqual([]);
});
