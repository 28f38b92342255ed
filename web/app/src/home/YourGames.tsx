import type { PlayerRoom, Welcome } from "@umpire/client";
import { useState } from "preact/hooks";
import { type Listing, titleOf } from "../games/registry";
import { follow, paths } from "../site/route";
import { useStore } from "../site/store";
import { findVisit, hashChatLine, visits } from "../site/visits";
import { t } from "../text";
import { summarizeNames } from "../text/names";
import { verdict } from "../text/verdict";
import { Button } from "../ui/Button";
import { Poster } from "../ui/Poster";
import { usePlayerRooms } from "./use-player-rooms";

const COLLAPSED_ROW_COUNT = 3;
const MAX_NAMED_SEATS = 3;

interface Row {
  room: PlayerRoom;
  listing: Listing;
  status: string;
  needsAttention: boolean;
}

/** The rooms of which `guest` is a member. Those that need their attention come first, then the unfinished. */
export function YourGames({ guest, games }: { guest: Welcome; games: Listing[] }) {
  const [pageCount, setPageCount] = useState(1);
  const [isExpanded, setExpanded] = useState(false);
  const { rooms, next } = usePlayerRooms(guest, pageCount);
  useStore(visits);
  const rows = rooms
    .flatMap((room): Row[] => {
      const listing = games.find(({ info }) => info.id === room.game);
      return listing ? [{ room, listing, ...describeStatus(room, listing) }] : [];
    })
    .sort(
      (a, b) =>
        Number(b.needsAttention) - Number(a.needsAttention) ||
        Number(Boolean(a.room.outcome)) - Number(Boolean(b.room.outcome)),
    );
  if (rows.length === 0 && !next) return null;
  const visibleRows = isExpanded ? rows : rows.slice(0, COLLAPSED_ROW_COUNT);
  const showMoreRows = () => {
    if (visibleRows.length === rows.length) setPageCount(pageCount + 1);
    setExpanded(true);
  };
  return (
    <section class="your-games" aria-labelledby="your-games">
      <h2 id="your-games" class="label">
        {t("home.recent")}
      </h2>
      <ul>
        {visibleRows.map((row) => (
          <RoomRow key={row.room.id} {...row} />
        ))}
      </ul>
      {(next || visibleRows.length < rows.length) && (
        <Button kind="quiet" onClick={showMoreRows}>
          {t("home.moreGames")}
        </Button>
      )}
    </section>
  );
}

function RoomRow({ room, listing, status, needsAttention }: Row) {
  const describeOccupants = () => {
    if (room.seatCount > MAX_NAMED_SEATS) return t("home.players", { range: room.seatCount });
    // A world's bots are part of the world.
    const others = room.others.filter(({ bot }) => !bot || !listing.info.publicRoom);
    return others.length > 0 ? t("home.with", { names: summarizeNames(others) }) : room.code;
  };
  return (
    <li>
      <a class="panel" href={paths.room(room.id)} onClick={follow}>
        <Poster card={listing.card} />
        <span class="your-games-text">
          <b>{titleOf(listing.card)}</b>
          <span class="muted">{describeOccupants()}</span>
        </span>
        <span class={needsAttention ? "tag bright" : "tag"}>{status}</span>
      </a>
    </li>
  );
}

/** States a result only if this browser has shown its end card. */
function describeStatus(room: PlayerRoom, { info }: Listing): Pick<Row, "status" | "needsAttention"> {
  const { outcome, matchId, lastChatLine } = room;
  const visit = findVisit(room.id);
  const isWorld = Boolean(info.publicRoom);
  const isWaiting = room.seatCount === 1;
  if (room.you == null && !isWorld) return { status: t("status.unseated"), needsAttention: false };
  if (room.yourMove && !isWorld) return { status: t("room.yourMove"), needsAttention: true };
  if (outcome && visit?.endedMatchId !== matchId) return { status: t("status.result"), needsAttention: true };
  if (lastChatLine && !isWorld && visit?.chatHash !== hashChatLine(lastChatLine)) {
    return { status: t("status.message"), needsAttention: true };
  }
  if (outcome) {
    const isRevealed = visit?.revealedMatchId === matchId;
    return {
      status: isRevealed ? verdict(outcome, room.you ?? null, String) : t("status.ended"),
      needsAttention: false,
    };
  }
  const key = room.status === "lobby" ? "lobby" : isWaiting ? "waiting" : "playing";
  return { status: t(`status.${key}`), needsAttention: false };
}
