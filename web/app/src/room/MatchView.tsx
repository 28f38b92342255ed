import type { Match } from "@umpire/client";
import { useState } from "preact/hooks";
import { calledOff } from "../text/verdict";
import { EndCard, OpenReplay } from "./EndCard";
import { Replay } from "./Replay";
import { useSession } from "./session";

/** The game's own screen, live or as a replay. Each match gets a fresh one. */
export function MatchView({ match }: { match: Match }) {
  const { room, game, you, table, seat, send } = useSession();
  const [replayed, setReplayed] = useState<string | null>();
  if (replayed && replayed === room.matchId)
    return <Replay matchId={replayed} onClose={() => setReplayed(null)} />;
  return (
    <OpenReplay.Provider value={() => setReplayed(room.matchId)}>
      {match.outcome && calledOff(match.outcome) ? (
        <EndCard />
      ) : (
        <game.Screen
          key={room.matchId}
          room={room}
          match={match}
          you={you}
          mode={table ? "table" : "live"}
          seat={seat}
          move={(move) => send({ type: "move", turn: match.turn, move })}
        />
      )}
    </OpenReplay.Provider>
  );
}
