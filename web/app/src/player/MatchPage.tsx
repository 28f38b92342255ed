import "../room/room.css";
import type { PastMatch, Room, Welcome } from "@umpire/client";
import { type LoadedGame, loadGame, titleOf } from "../games/registry";
import { Replay } from "../room/Replay";
import { type Session, SessionContext, useSeatLookup } from "../room/session";
import { asGuest } from "../site/guest";
import { useTitle } from "../site/hooks";
import { go, paths } from "../site/route";
import { server } from "../site/server";
import { useLoad } from "../site/use-load";
import { t } from "../text";
import { TopBar } from "../ui/TopBar";
import { Pending } from "../ui/Trouble";
import { numberDuplicateNames } from "./labels";

/** The replay of a match on the player's record. Its room may be long gone. */
export function MatchPage({ id }: { id: string }) {
  const read = async ({ id: player, token }: Welcome) => {
    const past = await server.pastMatch(player, token, id);
    return { past, token, loaded: await loadGame(past.game) };
  };
  const { value, error } = useLoad(() => asGuest(read), [id]);
  return value ? <PastRoom {...value} /> : <Pending error={error} />;
}

/** As much of the room as a game's screen needs. */
function roomOf({ id, game, options, you, seats }: PastMatch): Room {
  return {
    id: "",
    code: "",
    game,
    options,
    status: "ended",
    locked: false,
    rated: false,
    suspended: false,
    erasures: 0,
    kicked: false,
    displaced: false,
    actingHost: false,
    you,
    matchId: id,
    seats: numberDuplicateNames(seats).map(({ seat, name, bot }) => ({
      seat,
      name,
      bot,
      online: true,
      wins: 0,
      rematch: false,
    })),
  };
}

function PastRoom({ past, token, loaded }: { past: PastMatch; token: string; loaded: LoadedGame }) {
  const state = { room: roomOf(past), match: null, chat: [] };
  const session: Session = {
    ...loaded,
    ...state,
    you: past.you,
    isHost: false,
    table: false,
    link: "closed",
    token,
    seat: useSeatLookup(state),
    send: async () => false,
  };
  useTitle(`${t("end.replay")} · ${titleOf(loaded.card)}`);
  return (
    <SessionContext.Provider value={session}>
      <div class="room" data-game={past.game} style={{ "--accent": loaded.card.accent }}>
        <TopBar title={titleOf(loaded.card)} />
        <main class="stack">
          <Replay matchId={past.id} onClose={() => go(paths.record)} />
        </main>
      </div>
    </SessionContext.Provider>
  );
}
