import "./player-name.css";
import type { SeatPart } from "@umpire/client";
import { useMemo } from "preact/hooks";
import { formatName } from "../text/names";
import { splitName } from "../ui/split-name";
import { useSession } from "./session";

/** A name on one line, with a mark for a bot. However narrow it is, it differs from every other in the room. */
export function PlayerName({ seat }: { seat: SeatPart }) {
  const { seats, departed } = useSession().room;
  const name = formatName(seat);
  const parts = useMemo(
    () => splitName(name, [...seats, ...(departed ?? [])].map(formatName)),
    [name, seats, departed],
  );
  if (!parts) return <bdi class="player-name clip">{name}</bdi>;
  return (
    <bdi
      class="player-name split"
      role="img"
      aria-label={name}
      title={name}
      data-number={parts.isAmbiguous ? seat.seat + 1 : undefined}
    >
      {parts.head && <span class="player-name-head">{parts.head}</span>}
      <span class="player-name-pinned">{parts.pinned}</span>
      {parts.tail && <span class="player-name-tail">{parts.tail}</span>}
    </bdi>
  );
}
