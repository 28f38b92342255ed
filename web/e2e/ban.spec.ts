import { test as base, expect, Server } from "./harness";

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server(["--admin-port", "0"]);
      await server.start();
      await expect.poll(() => server.adminUrl).not.toBe("");
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

async function postAdminForm(server: Server, action: "bar" | "lift", guestId: string): Promise<void> {
  const body = new URLSearchParams({ id: guestId });
  const url = new URL(action, server.adminUrl);
  const response = await fetch(url, { method: "POST", headers: { Origin: url.origin }, body });
  expect(response.ok).toBe(true);
}

test("a banned guest is told, is not replaced, and resumes when the ban is lifted", async ({
  player,
  server,
  tolerated,
}) => {
  tolerated.push(/status of 401/);
  const ada = await player("Ada");
  const requestedUrls: string[] = [];
  ada.page.on("request", (request) => requestedUrls.push(request.url()));
  const banMessage = ada.page.getByText("This server's operator has banned you.");
  const roomId = await ada.host({ game: "resistance" });

  await postAdminForm(server, "bar", ada.guest.id);
  await expect(banMessage).toBeVisible();
  await ada.page.goto("./?guest");
  await ada.button("Make a link").click();
  await expect(banMessage).toBeVisible();
  await ada.page.goto("./?record");
  await expect(banMessage).toBeVisible();
  expect(requestedUrls).not.toContain(`${server.url}api/players`);

  await postAdminForm(server, "lift", ada.guest.id);
  await ada.page.goto(`r/${roomId}`);
  await expect(ada.button("Leave the room")).toBeVisible();
});
