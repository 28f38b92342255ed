import type { Locator } from "@playwright/test";
import { expect, type Player } from "./harness";

export const getSeat = (viewer: Player, of: Player): Locator =>
  viewer.page.getByRole("list", { name: "Players" }).getByRole("listitem").filter({ hasText: of.name });

export const getRoleCard = ({ page }: Player): Locator => page.getByRole("region", { name: "Your role" });

/** Holds the role button down, and reads the role and the names that it shows. */
export async function readRole(player: Player): Promise<{ role: string; sees: string[] }> {
  await player.button("Hold to see your role").hover();
  await player.page.mouse.down();
  const role = await getRoleCard(player).getByRole("heading").innerText();
  const sees = await getRoleCard(player).locator("li bdi").allInnerTexts();
  await player.page.mouse.up();
  await expect(getRoleCard(player)).toBeHidden();
  return { role, sees };
}

/** People in one room, in seat order, who play by their screens. The first leads first. */
export class Party {
  private proposals = 0;

  constructor(readonly players: Player[]) {}

  async all(act: (player: Player) => Promise<unknown>): Promise<void> {
    await Promise.all(this.players.map(act));
  }

  async propose(team: Player[]): Promise<void> {
    const leader = this.players[this.proposals++ % this.players.length] as Player;
    for (const member of team) await getSeat(leader, member).getByRole("button").click();
    await leader.button("Propose this team").click();
  }

  vote(against: Player[] = []): Promise<void> {
    return this.all((player) => player.button(against.includes(player) ? "Reject" : "Approve").click());
  }

  async playCards(team: Player[], saboteur?: Player): Promise<void> {
    await Promise.all(team.map((member) => member.button(member === saboteur ? "Fail" : "Success").click()));
  }

  /** The tracker says this to everyone, which it does only once the cards have been turned. */
  see(verdict: string): Promise<void> {
    return this.all(({ page }) =>
      expect(page.getByRole("region", { name: "Missions" })).toContainText(verdict),
    );
  }
}
