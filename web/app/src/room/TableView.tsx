import "./table-view.css";
import { titleOf } from "../games/registry";
import { paths, shareUrl } from "../site/route";
import { t } from "../text";
import { Poster } from "../ui/Poster";
import { useAttention } from "./attention";
import { HowTo } from "./HowTo";
import { Qr, RoomCode } from "./Invite";
import { LobbyStatus } from "./Lobby";
import { MatchView } from "./MatchView";
import { Notices } from "./Notices";
import { Seats } from "./Seats";
import { useSession } from "./session";

/** A spectator's screen for a TV: large, with nothing to press, and the QR code always in sight. */
export function TableView() {
  const { room, match, card, game } = useSession();
  useAttention();
  return (
    <main class="table-view" data-status={room.status}>
      <div class="stack">
        <Notices />
        {match ? (
          <MatchView match={match} />
        ) : (
          <>
            <section class="panel boxed table-seats">
              <Poster card={card} />
              <div class="stack">
                <Seats />
                <LobbyStatus />
              </div>
            </section>
            <section class="panel">
              <HowTo game={game} />
            </section>
          </>
        )}
      </div>
      <div class="table-join panel">
        <h1 class={match ? "unseen" : undefined}>{titleOf(card)}</h1>
        <Qr url={shareUrl(paths.room(room.id))} />
        {!match && <p class="label">{t("share.scan")}</p>}
        <RoomCode code={room.code} />
        {!match && <p class="muted">{shareUrl(paths.home).replace(/^\w+:\/\/|\/$/g, "")}</p>}
      </div>
    </main>
  );
}
