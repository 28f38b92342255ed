import "./room.css";
import { useState } from "preact/hooks";
import { titleOf } from "../games/registry";
import { useChange } from "../site/hooks";
import { online } from "../site/hosting";
import { t } from "../text";
import { Button } from "../ui/Button";

import { Dialog } from "../ui/Dialog";
import { TopBar } from "../ui/TopBar";
import { useAttention } from "./attention";
import { Chat } from "./Chat";
import { HowTo } from "./HowTo";
import { Invitation } from "./Invitation";
import { Lobby } from "./Lobby";
import { MatchView } from "./MatchView";
import { Notices } from "./Notices";
import { RoomMenu } from "./RoomMenu";
import { listOfflinePlayers, type Session, useSession } from "./session";
import { useExitGuard } from "./use-exit-guard";
import { useRejoin } from "./use-rejoin";

/** In the lobby, a newcomer to a full room takes the seat of a player who is offline. */
function hasSeatToOffer(session: Session): boolean {
  const { room, info, you } = session;
  if (you !== null || room.kicked) return false;
  const hasFreeSeat = room.seats.length < info.maxSeats;
  if (info.seating === "open") return room.status === "playing" && hasFreeSeat;
  return room.status === "lobby" && !room.rated && (hasFreeSeat || listOfflinePlayers(session).length > 0);
}

/** A room on somebody's own device, whether they play or watch. */
export function PlayerView() {
  const session = useSession();
  const { card, game, match } = session;
  const [isWatching, setWatching] = useState(false);
  const [help, setHelp] = useState(false);
  useAttention();
  useRejoin();
  useExitGuard();
  // The lobby is a long page, and each match must begin at the top.
  useChange(session.room.matchId, () => scrollTo(0, 0));
  const offered = hasSeatToOffer(session);
  useChange(session.you, () => setWatching(false));
  if (offered && !isWatching) return <Invitation onWatch={() => setWatching(true)} />;
  return (
    <>
      <TopBar title={titleOf(card)}>
        <RoomMenu />
        <Button kind="quiet" icon="help" label={t("room.help")} onClick={() => setHelp(true)} />
        {online && <Chat />}
      </TopBar>
      <main class="stack">
        <Notices onTakeSeat={offered ? () => setWatching(false) : undefined} />
        {match ? <MatchView match={match} /> : <Lobby key={session.room.game} />}
      </main>
      {help && (
        <Dialog title={t("room.help")} onClose={() => setHelp(false)}>
          <HowTo game={game} />
        </Dialog>
      )}
    </>
  );
}
