import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLES } from "./authors";
import { expectHealth, moveButton } from "./duel";
import { expect, Server, TV } from "./harness";
import { FileHost, ROOT } from "./harness/file-host";
import { browsing as test } from "./harness/visitor";

let host: FileHost;
test.beforeEach(async () => {
  host = await FileHost.open();
});
test.afterEach(() => host.close());

test("given a server, friends play there by a shared link, through a reload", async ({ visitor }) => {
  const server = new Server(["--allow-origin", new URL(host.url).origin, "--games", EXAMPLES]);
  try {
    await server.start();
    await host.build("--server", server.url.slice(0, -1));
    expect(readdirSync(join(host.folder, "assets")).filter((file) => file.includes("rules"))).toEqual([]);
    const [ada, bo, tv] = [await visitor(), await visitor(), await visitor(TV)];
    let sockets = 0;
    ada.on("websocket", () => sockets++);
    await ada.goto(host.url);
    // This card's words come from the game's own page, on the server.
    await expect(ada.getByRole("article", { name: "Liar's Dice" })).toContainText("call the bluff");
    await ada.getByRole("article", { name: "Arena Duel" }).getByText("Play with friends").click();
    await ada.getByLabel("Your name").fill("Ada");
    await ada.getByRole("button", { name: "Create a room" }).click();
    await ada.getByText("20 s").click();
    const link = await ada.getByLabel("Link to this room", { exact: true }).inputValue();
    expect(link).toContain(`${host.url}#/r/`);

    await tv.goto(`${link}/table`);
    await bo.goto(link);
    await bo.getByLabel("Your name").fill("Bo");
    await bo.getByRole("button", { name: "Join the game" }).click();
    await moveButton(ada, "Special").click();
    await ada.reload();
    await moveButton(bo, "Attack").click();
    for (const page of [ada, bo, tv]) await expectHealth(page, { Ada: 82, Bo: 70 });
    expect(sockets).toBe(2);
    await Promise.all([ada, bo, tv].map((page) => page.close()));
  } finally {
    await server.dispose();
  }
});

test("the command names what is wrong, and leaves another site alone", () => {
  const complaint = (...words: string[]) => {
    const { status, stderr } = spawnSync(join(ROOT, "static-site"), words, { encoding: "utf8" });
    expect(status).toBe(1);
    return stderr;
  };
  const page = join(host.folder, "index.html");
  writeFileSync(page, "mine");
  expect(complaint()).toContain("name the folder");
  expect(complaint(host.folder, "--server=example.test")).toContain("begins with http:// or https://");
  expect(complaint(host.folder, "--sever")).toContain("no option --sever");
  expect(complaint(page)).toContain("is not a folder");
  expect(complaint(host.folder)).toContain("holds another site");
  expect(readFileSync(page, "utf8")).toBe("mine");
});
