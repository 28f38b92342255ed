import { type MatchPart, type Order, UmpireError } from "@umpire/client";
import games from "#solo/games.json";
import type { Solo, SoloMatch } from "#solo/rules.js";
import type { RoomSnapshot } from "./messages";
import type { Table } from "./table";

function drawSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function orRefuse<T>(code: string, action: () => T): T {
  try {
    return action();
  } catch {
    throw new UmpireError(code);
  }
}

/** A table and its match, restored by the rules. It runs in the worker, so it uses no DOM and no storage. */
export class SoloRoom {
  private match: SoloMatch | undefined;

  /** Throws `LOST_MATCH` if the rules can't restore `table`. */
  constructor(
    private readonly rules: Solo,
    private readonly game: string,
    private table: Table,
  ) {
    const { options, level, match } = table;
    this.match = orRefuse("LOST_MATCH", () => {
      this.deal(options, level);
      return match ? rules.restore(match) : undefined;
    });
  }

  createSnapshot(): RoomSnapshot {
    const { table, match } = this;
    return {
      table,
      match: this.getMatchPart(),
      time: match?.time() ?? 0,
      wakeTime: match?.nextWake() ?? Infinity,
      replayFrames: match && table.outcome ? JSON.parse(match.replay()) : [],
    };
  }

  /** Brings the match's clock to this time. */
  advance(time: number): void {
    this.match?.advance(time);
    this.keepMatch();
  }

  /** Throws the refusal that a server would send. */
  executeOrder(order: Order): void {
    const { wins, match, outcome } = this.table;
    if (order.type === "move" && match) this.move(order.turn, order.move);
    else if (order.type === "rematch" && outcome) this.start();
    else if (order.type === "lobby" && outcome) this.reopen();
    else if (order.type === "start" && !match) this.start();
    else if (order.type === "configure" && !match) this.configure(order.options);
    else if (order.type === "addBot" && !match) this.keep({ level: order.level ?? undefined });
    else if (order.type === "kick" && !match) this.keep({ level: undefined, wins: wins.with(1, 0) });
    else if (order.type === "kick" && outcome) this.reopen({ level: undefined, wins: wins.with(1, 0) });
    else throw new UmpireError("WRONG_STATUS");
  }

  private getMatchPart(): MatchPart | null {
    return this.match ? JSON.parse(this.match.part()) : null;
  }

  /** The next match. It throws if the rules refuse the options, so it also serves to check them. */
  private deal(options: unknown, level = games.find(({ id }) => id === this.game)?.bots[0] ?? ""): SoloMatch {
    return this.rules.start(this.game, this.table.matches + 1, level, JSON.stringify(options), drawSeed());
  }

  private configure(options: unknown): void {
    orRefuse("BAD_REQUEST", () => this.deal(options));
    this.keep({ options });
  }

  private start(): void {
    const { level, options, matches } = this.table;
    if (!level) throw new UmpireError("TOO_FEW_PLAYERS");
    this.match = this.deal(options, level);
    this.keep({ matches: matches + 1, match: this.match.save(), outcome: undefined });
  }

  private reopen(change: Partial<Table> = {}): void {
    this.match = undefined;
    this.keep({ ...change, match: undefined, outcome: undefined });
  }

  private move(turn: number, move: unknown): void {
    const refusal = this.match?.move(turn, JSON.stringify(move));
    if (refusal) throw new UmpireError(refusal);
    this.keepMatch();
  }

  private keepMatch(): void {
    const match = this.match?.save();
    if (match === this.table.match) return;
    const outcome = this.getMatchPart()?.outcome ?? undefined;
    const wins = this.table.wins.map((count, seat) => count + Number(outcome?.winners.includes(seat) ?? 0));
    this.keep({ match, outcome, wins });
  }

  private keep(change: Partial<Table>): void {
    this.table = { ...this.table, ...change };
  }
}
