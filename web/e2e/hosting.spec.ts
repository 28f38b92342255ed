import { gzipSync } from "node:zlib";
import { DUEL, expectHealth, moveButton } from "./duel";
import { expect, Gateway, PHONE, Server, test } from "./harness";

test("a match works behind a TLS proxy, under a sub-path", async ({ visitor }) => {
  const gateway = await Gateway.open("https");
  const home = `${gateway.url}games/`;
  const server = new Server(["--public-url", home]);
  try {
    await server.start();
    gateway.target = server.url;
    const page = await visitor({ ...PHONE, ignoreHTTPSErrors: true });
    const urls: string[] = [];
    page.on("request", (request) => urls.push(request.url()));
    page.on("websocket", (socket) => urls.push(socket.url()));
    await page.goto(home.slice(0, -1));
    await page.getByRole("article", { name: "Arena Duel" }).getByText("Play with friends").click();
    await page.getByLabel("Your name").fill("Ada");
    await page.getByRole("button", { name: "Create a room" }).click();
    const link = await page.getByLabel("Link to this room", { exact: true }).inputValue();
    expect(link).toContain(`${home}r/`);

    await page.goto(link);
    expect(await page.context().cookies()).toMatchObject([
      { path: "/games/api/session", secure: true, httpOnly: true },
    ]);
    const picture = await page.locator('meta[property="og:image"]').getAttribute("content");
    expect(picture).toBe(`${home}previews/arena-duel.png`);
    expect((await page.request.get(picture ?? "")).headers()["content-type"]).toBe("image/png");
    await page.getByRole("button", { name: "Easy bot" }).click();
    await moveButton(page, "Special").click();
    await expect(moveButton(page, "Special")).toContainText("Ready in 3 rounds");
    const schemes = new Set(urls.slice(1).map((url) => url.split(home.replace("https", ""))[0]));
    expect([...schemes].sort()).toEqual(["https", "wss"]);
    await page.close();
  } finally {
    gateway.close();
    await server.dispose();
  }
});

test("on plain HTTP, with no clipboard, wake lock or UUIDs, all else works", async ({ player, server }) => {
  const ada = await player("Ada", { ...PHONE, baseURL: server.url.replace("127.0.0.1", "lan.test") });
  await ada.host(DUEL);
  expect(await ada.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await ada.button("Copy link").click();
  await ada.button("Chat").click();
  await ada.page.keyboard.press("ControlOrMeta+V");
  await expect(ada.page.getByLabel("Message")).toHaveValue(ada.page.url());
  await ada.page.keyboard.press("Escape");
  await ada.button("Easy bot").click();
  await expectHealth(ada.page, { Ada: 100 });
  await moveButton(ada.page, "Special").click();
  await expect(moveButton(ada.page, "Special")).toContainText("Ready in 3 rounds");
});

test("a page whose next script has gone reloads only if the server has another site", async ({
  visitor,
  tolerated,
}) => {
  tolerated.push(/404|dynamically imported module/);
  const page = await visitor();
  await page.goto("./");
  let loadCount = 0;
  page.on("load", () => loadCount++);
  await page.route(/assets\/pages-.*\.js/, (route) =>
    loadCount > 0 ? route.continue() : route.fulfill({ status: 404 }),
  );
  await page.getByRole("link", { name: "Leaderboard" }).first().click();
  await expect(page.getByRole("alert")).toBeVisible();
  expect(loadCount).toBe(0);

  await page.goBack();
  await page.route(page.url(), (route) => route.fulfill({ body: '<script src="assets/upgraded.js">' }));
  await page.getByText("Play with friends").first().click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  expect(loadCount).toBe(1);
});

test("the home page is light, loads no game, and asks no other host", async ({ visitor, server }) => {
  const page = await visitor();
  const bodies = new Map<string, Promise<Buffer>>();
  page.on("response", (response) =>
    bodies.set(response.url(), response.status() === 204 ? Promise.resolve(Buffer.of()) : response.body()),
  );
  const home = await page.goto("./");
  await expect(page.getByRole("article")).toHaveCount((await server.api.games()).length);
  expect(home?.headers()["content-security-policy"]).toMatch(/^default-src 'self';(?!.*'unsafe-)/);
  expect([...bodies.keys()].filter((url) => !url.startsWith(server.url))).toEqual([]);
  const code = [...bodies].filter(([url]) => /(\/|\.js|\.css)$/.test(url));
  const sizes = await Promise.all(code.map(async ([, body]) => gzipSync(await body).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
  expect(code.filter(([url]) => url.includes("arena-duel"))).toEqual([]);
});
