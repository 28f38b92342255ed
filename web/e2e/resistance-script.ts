import type { RoomConnection } from "@umpire/client";
import type { Move, Side, View } from "../app/src/generated/resistance";
import { expect, type Player, type Server } from "./harness";

/** Plays every seat of one room through the API, so that a test needs only the pages that it inspects. */
export class ScriptedMatch implements Disposable {
  private constructor(
    private readonly server: Server,
    private readonly tokens: string[],
    readonly roomId: string,
    readonly connections: RoomConnection<View, Move>[],
  ) {}

  /** Opens a room in the page of `host`, who leads first, seats `guestNames` in order, and starts the match. */
  static async start(server: Server, host: Player, guestNames: string[]): Promise<ScriptedMatch> {
    const roomId = await host.host({ game: "resistance", options: { firstLeader: 0, roles: ["commander"] } });
    const tokens = [host.guest.token];
    for (const name of guestNames) {
      const { token } = await server.api.createGuest(name);
      await server.api.command(roomId, { type: "join" }, token);
      tokens.push(token);
    }
    const connections = tokens.map((token) => server.api.connect<View, Move>(roomId, token));
    await expect.poll(() => connections.every(({ status }) => status === "live")).toBe(true);
    await host.send(roomId, { type: "start" });
    await expect.poll(() => connections.every(({ state }) => state?.match)).toBe(true);
    return new ScriptedMatch(server, tokens, roomId, connections);
  }

  disconnectSeat(seat: number): void {
    this.connections[seat]?.close();
  }

  reconnectSeat(seat: number): void {
    this.connections[seat] = this.server.api.connect<View, Move>(this.roomId, this.tokens[seat]);
  }

  listSeats(side: Side): number[] {
    return this.connections.flatMap(({ state }, seat) =>
      state?.match?.view.me?.side === side ? [seat] : [],
    );
  }

  /** Proposes `requiredSeats`, and as many of the resistance as complete the team. */
  proposeTeam(requiredSeats: number[] = []): Promise<void> {
    const candidates = [...new Set([...requiredSeats, ...this.listSeats("resistance")])];
    return this.playTurn("propose", ({ teamSize }) => ({
      type: "propose",
      team: candidates.slice(0, teamSize),
    }));
  }

  /** The first `rejectionCount` seats reject, and the others approve. */
  castVotes(rejectionCount = 0): Promise<void> {
    return this.playTurn("vote", (_, seat) => ({ type: "vote", approve: seat >= rejectionCount }));
  }

  /** Every spy on the team plays a fail. */
  playCards(): Promise<void> {
    return this.playTurn("mission", ({ me }) => ({
      type: "mission",
      card: me?.side === "spy" ? "fail" : "success",
    }));
  }

  async playMission(requiredSeats: number[] = []): Promise<void> {
    await this.proposeTeam(requiredSeats);
    await this.castVotes(2);
    await this.playCards();
  }

  /** Waits for `phase`, and sends the result of `createMove`, unless null, for each seat that may move. */
  async playTurn(phase: View["phase"], createMove: (view: View, seat: number) => Move | null): Promise<void> {
    await expect
      .poll(() => this.connections.every(({ state }) => state?.match?.view.phase === phase), {
        intervals: [10],
      })
      .toBe(true);
    await Promise.all(
      this.connections.map((connection, seat) => {
        const match = connection.state?.match;
        const move = match?.yourMove && createMove(match.view, seat);
        return move ? connection.move(move) : undefined;
      }),
    );
  }

  [Symbol.dispose](): void {
    for (const connection of this.connections) connection.close();
  }
}
