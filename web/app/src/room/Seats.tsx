import "./seats.css";
import trophy from "game-icon:trophy-cup";
import type { SeatPart } from "@umpire/client";
import { levelName, t } from "../text";
import { Avatar } from "../ui/Avatar";
import { Glyph, Icon } from "../ui/Icon";
import { KickButton } from "./KickButton";
import { PlayerName } from "./PlayerName";
import { useSession } from "./session";

/** Who is in the room and, in a lobby, how many more the game needs. */
export function Seats() {
  const { room, info } = useSession();
  const missing = room.status === "lobby" ? Math.max(0, info.minSeats - room.seats.length) : 0;
  return (
    <>
      <div class="row">
        <h2>{t("seat.players")}</h2>
        <span class="tag">
          {room.seats.length} / {info.maxSeats}
        </span>
        {room.locked && (
          <span class="tag">
            <Icon name="lock" />
            {t("room.locked")}
          </span>
        )}
      </div>
      <ul class="seats" aria-live="polite">
        {room.seats.map((seat) => (
          <Seat key={seat.player ?? seat.seat} seat={seat} />
        ))}
        {Array.from({ length: missing }, (_, i) => (
          <li key={`free-${i}`} class="seat free muted">
            {t("seat.empty")}
          </li>
        ))}
      </ul>
    </>
  );
}

function Seat({ seat }: { seat: SeatPart }) {
  const { room, you, isHost, game } = useSession();
  const presence = seat.seat === you ? t("seat.you") : t(seat.online ? "seat.online" : "seat.offline");
  const removable =
    isHost && seat.seat !== you && (room.status !== "playing" || (game.kickInPlay && !seat.bot));
  return (
    <li class="seat">
      <Avatar seat={seat} />
      <div>
        <PlayerName seat={seat} />
        <small class="muted">
          <span class="clip">{seat.bot ? levelName(seat.level ?? "") : presence}</span>
          {seat.seat === room.host && (
            <span role="img" aria-label={t("seat.host")} title={t("seat.host")}>
              <Icon name="crown" />
            </span>
          )}
          {seat.wins > 0 && (
            <span role="img" aria-label={t("seat.wins", { count: seat.wins })}>
              <Glyph path={trophy} />
              {seat.wins}
            </span>
          )}
        </small>
      </div>
      {removable && <KickButton seat={seat} />}
    </li>
  );
}
