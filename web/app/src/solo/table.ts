import { type GameInfo, type Outcome, type Room, type SeatPart, UmpireError } from "@umpire/client";
import games from "#solo/games.json";
import { guests } from "../site/guest";
import { type Store, saved } from "../site/store";
import { t } from "../text";

/** All that is stored of a solo room. Each game has one, whose id is the game's. */
export interface Table {
  player: string;
  options: unknown;
  /** The bot's, while it is seated. */
  level?: string;
  /** By seat: the person's, then the bot's. */
  wins: number[];
  /** How many matches have been started. */
  matches: number;
  /** The seed and events, as the rules save them. A lobby has none. */
  match?: string;
  /** Kept beside the match, so that the home page can show it with no rules loaded. */
  outcome?: Outcome;
}

/** Only the rules can tell whether its options and match are sound. */
function isTable(stored: Partial<Table>): boolean {
  const { player, level = "", wins, matches, outcome = { winners: [], reason: "" } } = stored;
  return (
    [player, level, outcome.reason].every((text) => typeof text === "string") &&
    [matches, wins?.[0], wins?.[1]].every(Number.isInteger) &&
    Array.isArray(outcome.winners)
  );
}

const tables = new Map(
  games.map(({ id }) => [
    id,
    saved<Table | null>(`solo:${id}`, null, (table) => table !== null && isTable(table)),
  ]),
);

export function infoOf(game: string): GameInfo {
  const info = games.find(({ id }) => id === game);
  if (!info) throw new UmpireError("NOT_FOUND");
  return info;
}

export function tableOf(game: string): Store<Table | null> {
  const table = tables.get(game);
  if (!table) throw new UmpireError("NOT_FOUND");
  return table;
}

/** The room that a server would describe. A match's id is its room's, as only the latest is kept. */
export function describe(
  game: string,
  { player, options, level, wins, matches, match, outcome }: Table,
): Room {
  const seat = (seat: number) => ({ seat, online: true, wins: wins[seat] ?? 0, rematch: false });
  const name = guests.value.find(({ id }) => id === player)?.name ?? t("seat.you");
  const seats: SeatPart[] = [{ ...seat(0), player, name, bot: false }];
  if (level) seats.push({ ...seat(1), name: t("solo.bot"), bot: true, level });
  return {
    id: game,
    code: "",
    game,
    options,
    status: match ? (outcome ? "ended" : "playing") : "lobby",
    locked: false,
    rated: false,
    suspended: false,
    erasures: 0,
    you: 0,
    kicked: false,
    displaced: false,
    host: 0,
    actingHost: false,
    matchId: match ? `${game}/${matches}` : null,
    seats,
  };
}
