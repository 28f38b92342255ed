import { type AbsencePart, getAbsenceTimeLeft, type Match } from "@umpire/client";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { summarizeNames } from "../text/names";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { listOfflinePlayers, useSession } from "./session";
import { useRoomToasts } from "./use-room-toasts";

const COUNTDOWN_REFRESH_MS = 250;

/** What is wrong with anyone's connection, who acts as host, and why the viewer can't play, if they can't. */
export function Notices({ onTakeSeat }: { onTakeSeat?: (() => void) | undefined }) {
  const { room, you, table, info, game, isHost } = useSession();
  useRoomToasts();
  const findSpectatorReason = () => {
    const isFull = room.seats.length >= info.maxSeats;
    if (room.kicked) return "room.kicked";
    if (onTakeSeat) return "room.watching";
    if (room.status === "ended" && !isFull && !room.rated && info.seating === "fixed")
      return "room.awaitLobby";
    if (room.displaced) return "room.displaced";
    if (room.status === "ended") return undefined;
    return isFull ? "room.full" : "room.late";
  };
  const spectatorReason = you === null && !table && findSpectatorReason();
  return (
    <div class="notices" role="status">
      <ConnectionNotice />
      {isHost && room.actingHost && room.status !== "playing" && !game.correspondence && (
        <Notice icon="crown">{t("host.acting")}</Notice>
      )}
      {spectatorReason && (
        <Notice icon="eye">
          {t(spectatorReason)}
          {onTakeSeat && <Button onClick={onTakeSeat}>{t("room.takeSeat")}</Button>}
        </Notice>
      )}
    </div>
  );
}

/** The viewer's own connection comes first, since without it the rest is out of date. */
function ConnectionNotice() {
  const session = useSession();
  const { room, match, you, link, hasOverdueCommand, info, game } = session;
  const renderNotice = (content: ComponentChildren) => (
    <Notice icon="offline" urgent>
      {content}
    </Notice>
  );
  if (link === "reconnecting") return renderNotice(t("link.lost"));
  if (hasOverdueCommand) return renderNotice(t("link.overdue"));
  if (!match || match.outcome) return null;
  if (match.held) return renderNotice(t("link.held"));
  const absences = (match.absences ?? []).filter(({ seat }) => seat !== you);
  const [earliest, ...later] = absences.toSorted((a, b) => a.timeLeftMs - b.timeLeftMs);
  if (earliest) return renderNotice(<AbsenceCountdown match={match} absence={earliest} later={later} />);
  // With open seating, players come and go all the time.
  const isTracked = info.seating === "fixed" && room.status === "playing" && !game.correspondence;
  const offlineSeats = isTracked ? listOfflinePlayers(session) : [];
  return offlineSeats.length > 0
    ? renderNotice(t("link.away", { count: offlineSeats.length, names: summarizeNames(offlineSeats) }))
    : null;
}

interface AbsenceCountdownProps {
  match: Match;
  absence: AbsencePart;
  /** The absences that expire after `absence`. They are only named, to keep the notice short. */
  later: AbsencePart[];
}

function AbsenceCountdown({ match, absence, later }: AbsenceCountdownProps) {
  const { room, info, seat } = useSession();
  const [, setRenderCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRenderCount((count) => count + 1), COUNTDOWN_REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  // A world reports only the absences of those who are in a duel.
  const isForfeit = Boolean(info.publicRoom) || (info.seating === "fixed" && room.seats.length === 2);
  const result = absence.replaced ? "replaced" : isForfeit ? "forfeit" : "leaves";
  const seconds = Math.ceil(getAbsenceTimeLeft(match, absence) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const laterNames = summarizeNames(later.map((other) => seat(other.seat)));
  return (
    <span>
      <span>{t("link.away", { count: 1, names: seat(absence.seat).name })}</span>{" "}
      <span class="absence-countdown" aria-live="off">
        {t(`absence.${result}`, { time })}
      </span>{" "}
      {later.length > 0 && <small>{t("absence.others", { names: laterNames })}</small>}
    </span>
  );
}

interface NoticeProps {
  icon: IconName;
  urgent?: boolean;
  children: ComponentChildren;
}

function Notice({ icon, urgent, children }: NoticeProps) {
  return (
    <p class={urgent ? "notice urgent" : "notice"}>
      <Icon name={icon} />
      {children}
    </p>
  );
}
