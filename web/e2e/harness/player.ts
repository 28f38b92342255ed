import { expect, type Locator, type Page } from "@playwright/test";
import type { NewRoom, Order, RoomState, Welcome } from "@umpire/client";
import type { Server } from "./server";

/** A person with a browser of their own, which already knows their name. */
export class Player {
  constructor(
    readonly page: Page,
    readonly guest: Welcome,
    private readonly server: Server,
  ) {}

  get name(): string {
    return this.guest.name;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  /** Makes a room by the API, which takes options that the lobby doesn't offer, and opens it. Gives its id. */
  async host(room: NewRoom): Promise<string> {
    const { id } = (await this.server.api.createRoom(room, this.guest.token)).room;
    await this.page.goto(`r/${id}`);
    await expect(this.page.locator(".room")).toBeVisible();
    return id;
  }

  /** Opens the room's link and takes a seat. */
  async join(room: string): Promise<void> {
    await this.page.goto(`r/${room}`);
    await this.button("Join the game").click();
    await expect(this.button("Join the game")).toBeHidden();
  }

  /** Seats people who have no browser open. */
  async fill(room: string, names: string[]): Promise<void> {
    for (const name of names) {
      const { token } = await this.server.api.createGuest(name);
      await this.server.api.command(room, { type: "join" }, token);
    }
  }

  /** A command by the API, for setting a scene. */
  send(room: string, order: Order): Promise<RoomState> {
    return this.server.api.command(room, order, this.guest.token);
  }
}
