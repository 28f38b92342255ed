import { type Match, type RoomState, UmpireError } from "@umpire/client";
import games from "#solo/games.json";
import type { Rooms } from "../site/rooms";
import { go, paths } from "../site/route";
import { t } from "../text";
import { toast } from "../ui/Toasts";
import { SoloConnection } from "./connection";
import { describe, infoOf, tableOf } from "./table";
import { enqueueTask, updateRoom } from "./worker-client";

const LONGEST_NAME = 24;

/** Loads no rules, so it gives no more of a match than its outcome. */
async function look(game: string): Promise<RoomState> {
  const table = tableOf(game).value;
  if (!table) throw new UmpireError("NOT_FOUND");
  const match = table.outcome ? ({ outcome: table.outcome } as Match) : null;
  return { room: describe(game, table), match, chat: [] };
}

/** A link to a match that isn't in this browser, or can't be played any more, leads to a new one. */
function connect(game: string): SoloConnection {
  const connection = new SoloConnection(game);
  connection.subscribe(() => {
    const { error } = connection;
    const lost = error?.code === "LOST_MATCH";
    if (lost) {
      tableOf(game).set(null);
      toast(t("solo.lost"), "problem");
    }
    if (lost || (error?.code === "NOT_FOUND" && games.some(({ id }) => id === game)))
      go(paths.bot(game), "replaceState");
  });
  return connection;
}

/** Rooms that live in this browser, each with a person and a bot. A guest's name is their id and token. */
export const rooms: Rooms = {
  games: async () => games,
  look,
  connect,

  async createGuest(typed) {
    const name = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
    const visible = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(name);
    if (!visible || [...new Intl.Segmenter().segment(name)].length > LONGEST_NAME)
      throw new UmpireError("BAD_NAME");
    return { id: name, name, token: name };
  },

  createRoom({ game, options }, player) {
    tableOf(game).set({ player, options: options ?? infoOf(game).options, wins: [0, 0], matches: 0 });
    return look(game);
  },

  async command(game, order) {
    const { refusal } = await enqueueTask(() => updateRoom(game, order));
    if (refusal) throw new UmpireError(refusal);
    return look(game);
  },

  async replay(matchId) {
    const { replayFrames } = await enqueueTask(() => updateRoom(matchId.replace(/\/.*/, "")));
    // Only built-in games run in the browser, and their screens do not depend on the version.
    return { frames: replayFrames, version: 1 };
  },
};
