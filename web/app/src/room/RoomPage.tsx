import type { Order, RoomState, Welcome } from "@umpire/client";
import { useEffect, useRef } from "preact/hooks";
import { type LoadedGame, loadGame } from "../games/registry";
import { guests } from "../site/guest";
import { useDebounced } from "../site/hooks";
import type { Connection } from "../site/rooms";
import { paths } from "../site/route";
import { useStore } from "../site/store";
import { useLoad } from "../site/use-load";
import { recordVisit, visits } from "../site/visits";
import { explain } from "../text";
import { toast } from "../ui/Toasts";
import { Pending } from "../ui/Trouble";
import { PlayerView } from "./PlayerView";
import { SuspendedPage } from "./SuspendedPage";
import { HOST_CHANGE_DELAY_MS, type Session, SessionContext, useSeatLookup } from "./session";
import { TableView } from "./TableView";
import { useConnection } from "./use-connection";
import { useHeldEnding } from "./use-held-ending";

export function RoomPage({ room, table }: { room: string; table: boolean }) {
  const known = useStore(guests);
  const visit = useStore(visits).find(({ id, code }) => room === id || room === code);
  // Everyone can see a TV, so it gets no token, and with that no secret.
  const guest = table ? undefined : (known.find(({ id }) => id === visit?.player) ?? known[0]);
  const { connection, ...latest } = useConnection(room, guest);
  const heldState = useHeldEnding(table ? latest.state : undefined);
  const { state, error } = heldState ? { state: heldState, error: undefined } : latest;
  const gameId = state?.room.suspended ? undefined : state?.room.game;
  const version = state?.room.version ?? undefined;
  const loaded = useLoad(async () => (gameId ? loadGame(gameId, version) : undefined), [gameId, version]);
  // A match's start sets the version. The room stays mounted while that version's page loads.
  const lastGame = useRef<LoadedGame | undefined>(undefined);
  if (loaded.value || loaded.error) lastGame.current = loaded.value;
  const game =
    loaded.value ?? (lastGame.current?.info.id === gameId ? hidePage(lastGame.current) : undefined);

  if (state?.room.suspended && !error) return <SuspendedPage />;
  if (error || !connection || !state || !game) return <Pending error={error ?? loaded.error} />;
  return <OpenRoom connection={connection} state={state} loaded={game} guest={guest} table={table} />;
}

const EmptyScreen = () => null;

/** An author's page may be of another version, and replacing it would discard what the player has typed. */
function hidePage(loaded: LoadedGame | undefined): LoadedGame | undefined {
  return loaded?.info.page ? { ...loaded, game: { ...loaded.game, Screen: EmptyScreen } } : loaded;
}

interface OpenRoomProps extends Pick<Session, "table"> {
  guest: Welcome | undefined;
  connection: Connection;
  state: RoomState;
  loaded: LoadedGame;
}

function OpenRoom({ connection, state, loaded, guest, table }: OpenRoomProps) {
  const { room } = state;
  const you = room.you ?? null;
  const seat = useSeatLookup(state);
  const endedMatchId = room.status === "ended" ? room.matchId : null;
  useEffect(
    () => recordVisit(room, endedMatchId ? { endedMatchId } : {}),
    [room.id, room.code, you, endedMatchId],
  );
  // A code is only lent, so the address bar shows the link that lasts.
  useEffect(
    () => history.replaceState(null, "", (table ? paths.table : paths.room)(room.id)),
    [room.id, table],
  );

  const send = (order: Order) =>
    connection.send(order).then(
      () => true,
      (error) => {
        if (connection.status !== "closed") toast(explain(error, loaded.game.text), "problem");
        return false;
      },
    );
  const hasHostRole = you !== null && you === room.host;
  const hadHostRole = useDebounced(hasHostRole, HOST_CHANGE_DELAY_MS);
  const isHost = hasHostRole && (hadHostRole || !room.actingHost);
  const { status: link, hasOverdueCommand = false } = connection;
  const session = {
    ...loaded,
    ...state,
    you,
    isHost,
    table,
    token: guest?.token,
    playerId: guest?.id,
    link,
    hasOverdueCommand,
    seat,
    send,
  };
  return (
    <SessionContext.Provider value={session}>
      <div class="room" data-game={room.game} style={{ "--accent": loaded.card.accent }}>
        {table ? <TableView /> : <PlayerView />}
      </div>
    </SessionContext.Provider>
  );
}
