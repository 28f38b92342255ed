import type { Page } from "@playwright/test";
import type { Move, Rule, View } from "../app/src/generated/duel-arena";
import { expect, type Player, type Server } from "./harness";

const RUBY_SLOT = 1;

export type Participant = Pick<Player, "guest">;

/** A Duel Arena room by the API, for setting a scene and for reading what a canvas can't tell. */
export class World {
  constructor(
    private readonly server: Server,
    readonly room: string,
  ) {}

  private async match({ guest }: Participant) {
    return (await this.server.api.look(this.room, guest.token)).match;
  }

  async view(player: Participant): Promise<View> {
    return (await this.match(player))?.view as View;
  }

  async move(player: Participant, ...moves: Move[]): Promise<void> {
    const turn = (await this.match(player))?.turn ?? 0;
    for (const move of moves)
      await this.server.api.command(this.room, { type: "move", turn, move }, player.guest.token);
  }

  async listAbsentSeats(viewer: Participant): Promise<number[]> {
    return (await this.match(viewer))?.absences?.map(({ seat }) => seat) ?? [];
  }

  /** Takes two players from a challenge to the countdown under `rules`. Each stakes one ruby. */
  async startDuel(challenger: Participant, target: Participant, rules: Rule[]): Promise<void> {
    const getSeat = async ({ guest }: Participant) =>
      (await this.server.api.look(this.room, guest.token)).room.you ?? -1;
    await this.move(challenger, { type: "challenge", seat: await getSeat(target) });
    await this.move(target, { type: "respond", seat: await getSeat(challenger), accept: true });
    for (const rule of rules) await this.move(challenger, { type: "toggleRule", rule });
    for (const screen of ["RULES", "STAKES", "CONFIRMING"]) {
      if (screen === "STAKES") {
        for (const each of [challenger, target])
          await this.move(each, { type: "stake", slot: RUBY_SLOT, quantity: 1 });
      }
      const terms = (await this.view(challenger)).duel?.terms ?? -1;
      for (const each of [challenger, target]) await this.move(each, { type: "accept", terms });
    }
  }

  async place(player: Participant, x: number, z: number): Promise<void> {
    await this.move(player, { type: "walk", x, z });
    await expect.poll(async () => (await this.view(player)).me, { intervals: [200] }).toMatchObject({ x, z });
  }
}

/** A point of the canvas, in pixels from its middle, where the viewer stands. */
export async function fromMiddle(page: Page, east: number, south: number) {
  const { width = 0, height = 0 } = (await page.locator("canvas").boundingBox()) ?? {};
  return { position: { x: width / 2 + east, y: height / 2 + south } };
}

export async function health(page: Page, name: string): Promise<number> {
  return Number(await page.getByRole("meter", { name: `Health of ${name}` }).getAttribute("aria-valuenow"));
}
