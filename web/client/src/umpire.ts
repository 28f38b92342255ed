import { RoomConnection } from "./connection.js";
import { UmpireError } from "./error.js";
import type {
  Career,
  Frame,
  GameInfo,
  Guest,
  Handover,
  Leaderboard,
  NewGuest,
  NewRoom,
  PastMatch,
  PastMatches,
  PlayerRooms,
  Replay,
  Takeover,
  Welcome,
} from "./generated/protocol.js";
import { type Call, exchange, request } from "./http.js";
import { identify, type Order, uniqueId } from "./order.js";
import { merge, type RoomState } from "./state.js";

/** The server holds a request for a quick match for 25 s. */
const QUEUE_TIMEOUT_MS = 35_000;

/**
 * An Umpire server. `room` is always a room's id or its code; with no `token`, the caller is a
 * spectator. Every promise rejects with an `UmpireError`.
 */
export class Umpire {
  private readonly api: URL;
  /** Lets a takeover whose answer was lost be tried again. */
  private readonly takeoverId = uniqueId();

  /** @param url where the server is, with its sub-path if it has one */
  constructor(url: string | URL) {
    this.api = new URL("api/", String(url).replace(/\/?$/, "/"));
  }

  games(): Promise<GameInfo[]> {
    return request(new URL("games", this.api));
  }

  createGuest(name: string): Promise<Welcome> {
    return request(new URL("players", this.api), { body: { name } satisfies NewGuest });
  }

  /** Give `room.id` yourself to retry safely: the same id gives the same room. */
  createRoom(room: NewRoom, token: string): Promise<RoomState> {
    return this.state(new URL("rooms", this.api), { token, body: { id: uniqueId(), ...room } });
  }

  /** Reads a room once. With a seat's token, this counts as that seat being online. */
  look(room: string, token?: string): Promise<RoomState> {
    return this.state(this.roomUrl(room), { token });
  }

  /** Sends one command with no connection, and so with no resend. */
  command(room: string, order: Order, token: string): Promise<RoomState> {
    return this.state(new URL(`${this.roomUrl(room)}/commands`), { token, body: identify(order) });
  }

  /** A finished match, as the caller saw it. */
  replay(matchId: string, token?: string): Promise<Replay> {
    return request(this.url("matches", matchId, "replay"), { token });
  }

  /**
   * A finished match's transcript, if its room has a `transcriptHash`. It is not parsed, because
   * that could round a number or reorder keys, and so change the hash.
   */
  transcript(matchId: string, token?: string): Promise<Blob> {
    return request(this.transcriptUrl(matchId), { token, responseType: "blob" });
  }

  /** The URL of {@link transcript}. A link to it sends no token, which a locked room requires. */
  transcriptUrl(matchId: string): URL {
    return this.url("matches", matchId, "transcript");
  }

  /** Waits in a game's queue until there is a rated room. Aborting `signal` rejects with `CLOSED`. */
  async quickMatch(game: string, token: string, signal?: AbortSignal): Promise<RoomState> {
    while (!signal?.aborted) {
      const controller = new AbortController();
      const abort = () => controller.abort();
      signal?.addEventListener("abort", abort);
      try {
        const call = { token, body: {}, timeoutMs: QUEUE_TIMEOUT_MS, controller };
        const { body } = await exchange<Frame>(this.url("games", game, "queue"), call);
        if (body) return merge(null, body, true) as RoomState;
      } catch (error) {
        if (!signal?.aborted) throw error;
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    }
    throw new UmpireError("CLOSED");
  }

  leaderboard(game: string): Promise<Leaderboard> {
    return request(this.url("games", game, "leaderboard"));
  }

  /** The player's totals, rating and chart in each game. */
  career(player: string, token: string): Promise<Career> {
    return request(this.url("players", player, "record"), { token });
  }

  /** The player's latest matches and duels or, given a page's `next`, those before it. */
  pastMatches(player: string, token: string, next?: string | null): Promise<PastMatches> {
    const url = this.url("players", player, "matches");
    if (next) url.searchParams.set("next", next);
    return request(url, { token });
  }

  pastMatch(player: string, token: string, matchId: string): Promise<PastMatch> {
    return request(this.url("players", player, "matches", matchId), { token });
  }

  /** A page of the rooms in which the player has a seat. It does not make them online there. */
  listRooms(player: string, token: string, next?: string | null): Promise<PlayerRooms> {
    const url = this.url("players", player, "rooms");
    if (next) url.searchParams.set("next", next);
    return request(url, { token });
  }

  /**
   * Resolves to the guest of `token`, and stores `token` in a cookie if the page is the server's own.
   * With no `token`, it resolves to the cookie's guest, or to undefined if there is none.
   */
  openSession(token?: string): Promise<Welcome | undefined> {
    return request(this.url("session"), { token, body: {} });
  }

  rename(player: string, token: string, name: string): Promise<Guest> {
    return request(this.url("players", player, "name"), { token, body: { name } satisfies NewGuest });
  }

  /** Erases the player's name and chat, for good. */
  erase(player: string, token: string): Promise<Guest> {
    return request(this.url("players", player, "erasure"), { token, body: {} });
  }

  /** Makes a secret for `takeOver` on another device. */
  handOver(player: string, token: string): Promise<Handover> {
    return request(this.url("players", player, "handover"), { token, body: {} });
  }

  /** Gives the secret's guest with a new token. Their old one stops working. */
  takeOver(secret: string): Promise<Welcome> {
    return request(this.url("takeovers"), { body: { secret, id: this.takeoverId } satisfies Takeover });
  }

  connect<View = unknown, Move = unknown, Options = unknown>(
    room: string,
    token?: string,
  ): RoomConnection<View, Move, Options> {
    return new RoomConnection((id) => this.roomUrl(id), room, token);
  }

  private roomUrl(room: string): URL {
    return this.url("rooms", room);
  }

  private url(...segments: string[]): URL {
    return new URL(segments.map(encodeURIComponent).join("/"), this.api);
  }

  private async state(url: URL, call: Call): Promise<RoomState> {
    return merge(null, await request<Frame>(url, call), true) as RoomState;
  }
}
