import "./end-card.css";
import brokenShield from "game-icon:broken-shield";
import scales from "game-icon:scales";
import trophy from "game-icon:trophy-cup";
import type { Outcome, SeatPart } from "@umpire/client";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { paths } from "../site/route";
import { play, sounds } from "../site/sound";
import { recordVisit } from "../site/visits";
import { t } from "../text";
import { formatName, summarizeNames } from "../text/names";
import { calledOff, verdict } from "../text/verdict";
import { Avatar } from "../ui/Avatar";
import { Button, LinkButton } from "../ui/Button";
import { Glyph } from "../ui/Icon";
import { Confetti } from "./Confetti";
import { KickButton } from "./KickButton";
import { PlayerName } from "./PlayerName";
import { RatingChange } from "./RatingChange";
import { listOfflinePlayers, useSession } from "./session";

/** Null inside a replay, which has no end card. */
export const OpenReplay = createContext<(() => void) | null>(null);

const EMBLEMS = { win: trophy, loss: brokenShield, draw: scales };

interface EndCardProps {
  children?: ComponentChildren;
  /** The first button, for a game whose rooms have no rematch. */
  next?: ComponentChildren;
}

/**
 * The result, the score and what to do next, around the game's own summary in `children`.
 * It draws nothing before the match has ended, nor in a replay.
 */
export function EndCard({ children, next }: EndCardProps) {
  const { match, you, table } = useSession();
  const openReplay = useContext(OpenReplay);
  if (!match?.outcome || !openReplay) return null;
  const cheer = match.outcome.winners.some((winner) => table || winner === you);
  return (
    <>
      {cheer && <Confetti />}
      <Result outcome={match.outcome} openReplay={openReplay} next={next}>
        {children}
      </Result>
    </>
  );
}

interface ResultProps extends EndCardProps {
  outcome: Outcome;
  openReplay(): void;
}

function Result({ outcome, openReplay, children, next }: ResultProps) {
  const { room, you, seat, game, info, table, isHost, send } = useSession();
  const { winners, reason } = outcome;
  const kind = winners.length === 0 ? "draw" : you === null || winners.includes(you) ? "win" : "loss";
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    play(kind === "win" ? sounds.win : sounds.end);
    // The controls that had the focus are gone; someone typing in the chat keeps it.
    if (document.activeElement === document.body) heading.current?.focus();
  }, [kind]);
  useEffect(() => recordVisit(room, room.matchId ? { revealedMatchId: room.matchId } : {}), [room.matchId]);
  const fixed = info.seating === "fixed";
  return (
    <section class="end-card panel" data-kind={kind} aria-labelledby="verdict">
      <div class="end-verdict">
        <span class="end-emblem">
          <Glyph path={EMBLEMS[kind]} />
        </span>
        <div role="status">
          <h2 id="verdict" ref={heading} tabIndex={-1}>
            {verdict(outcome, you, (winner) => formatName(seat(winner)))}
          </h2>
          <p class="muted">{game.text.find(`reason.${reason}`) ?? t.find(`reason.${reason}`)}</p>
        </div>
      </div>
      <RatingChange />
      {fixed && <Score />}
      {children && <div class="end-summary">{children}</div>}
      {!table && (
        <div class="end-actions row fill">
          {next}
          {fixed && you !== null && <Rematch />}
          {room.rated && you !== null && (
            <LinkButton href={paths.quick(info.id)}>{t("end.another")}</LinkButton>
          )}
          {fixed && isHost ? (
            <Button icon="people" onClick={() => send({ type: "lobby" })}>
              {t("end.lobby")}
            </Button>
          ) : (
            <LinkButton href={paths.home}>{t("home.games")}</LinkButton>
          )}
          {!calledOff(outcome) && (
            <Button icon="play" onClick={openReplay}>
              {t("end.replay")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function Score() {
  const { room, isHost } = useSession();
  return (
    <ul class="end-score" aria-label={t("end.score")}>
      {room.seats.map((seat) => (
        <li key={seat.seat}>
          <Avatar seat={seat} />
          <PlayerName seat={seat} />
          <b aria-hidden="true">{seat.wins}</b>
          <span class="unseen">{t("seat.wins", { count: seat.wins })}</span>
          {isHost && !seat.online && <KickButton seat={seat} />}
        </li>
      ))}
    </ul>
  );
}

function Rematch() {
  const session = useSession();
  const { room, info, you, send } = session;
  if (room.seats.length < info.minSeats) return null;
  const people = room.seats.filter((seat) => !seat.bot);
  const requesters = people.filter((seat) => seat.rematch);
  const asked = requesters.some((seat) => seat.seat === you);
  const formatStatus = (key: "room.waitOffline" | "end.asked" | "end.wants", seats: SeatPart[]) =>
    seats.length > 0 ? t(key, { count: seats.length, names: summarizeNames(seats) }) : null;
  const status =
    formatStatus("room.waitOffline", listOfflinePlayers(session)) ??
    (asked
      ? formatStatus(
          "end.asked",
          people.filter((seat) => !seat.rematch),
        )
      : formatStatus("end.wants", requesters));
  return (
    <>
      <p class="end-rematch" role="status">
        {status}
      </p>
      <Button
        kind="primary"
        icon={asked ? "check" : "again"}
        disabled={asked}
        onClick={() => send({ type: "rematch" })}
      >
        {t("end.rematch")}
      </Button>
    </>
  );
}
