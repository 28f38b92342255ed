import "./seat.css";
import trophy from "game-icon:trophy-cup";
import type { ComponentChildren } from "preact";
import { Glyph, Icon, play, shellText, sounds } from "../kit";
import { GLYPHS, ROLE_GLYPHS } from "./glyphs";
import { getBallot, getNextLeader, getPrecedingVote, getWinningSide, isMissionOpen } from "./selectors";
import type { TableProps } from "./Table";
import { Token } from "./Token";
import { t } from "./text";

/** A name up to this length fits on one line in a larger font. */
const MAX_SHORT_NAME_LENGTH = 6;

type SeatProps = TableProps & { index: number };

/** One player at the table. It is a button while the viewer picks a team or accuses. */
export function Seat(props: SeatProps) {
  const { match, you, picker, index } = props;
  const { view } = match;
  const isChosen = (picker?.picked ?? view.team).includes(index);
  const winningSide = getWinningSide(match);
  const isSpy = match.outcome?.winners.includes(index) === (winningSide === "spy");
  const attributes = {
    class: "res-seat",
    "data-chosen": isChosen,
    "data-side": winningSide ? (isSpy ? "spy" : "resistance") : undefined,
  };
  if (!picker || (view.phase === "accuse" && index === you)) {
    return (
      <div {...attributes}>
        <SeatContent {...props} />
        {isChosen && <span class="unseen">{t("seat.team")}</span>}
      </div>
    );
  }
  const toggleSeat = () => {
    play(sounds.tap);
    picker.toggle(index);
  };
  return (
    <button type="button" {...attributes} aria-pressed={isChosen} onClick={toggleSeat}>
      <SeatContent {...props} />
    </button>
  );
}

function SeatContent(props: SeatProps) {
  const { match, mode, you, index } = props;
  const { view } = match;
  const seat = props.seat(index);
  const role = view.roles?.[index];
  const isLeader = isMissionOpen(view) && index === view.leader;
  const isNextLeader = isMissionOpen(view) && index === getNextLeader(view);
  const isOffline = !role && mode !== "replay" && !seat.online && !seat.bot;
  const tags = [index === you && t("seat.you"), isLeader && t("seat.leader"), isNextLeader && t("seat.next")];
  const tag = role ? t(role) : tags.filter(Boolean).join(" · ");
  return (
    <>
      {role ? (
        <span class="res-role-icon">
          <Glyph path={ROLE_GLYPHS[role]} />
        </span>
      ) : (
        <Token seat={seat} />
      )}
      <bdi data-short={seat.name.length <= MAX_SHORT_NAME_LENGTH}>{seat.name}</bdi>
      {tag && <small data-leader={isLeader}>{tag}</small>}
      {isLeader && (
        <span class="res-leader-crown">
          <Icon name="crown" />
        </span>
      )}
      {isOffline && (
        <Badge label={t("seat.offline")}>
          <Icon name="offline" />
        </Badge>
      )}
      {seat.bot && !role && (
        <Badge label={t("seat.bot")}>
          <Icon name="bot" />
        </Badge>
      )}
      {/* A TV has no end card to show the score. */}
      {role && mode === "table" && (
        <Badge label={shellText("seat.wins", { count: seat.wins })}>
          <Glyph path={trophy} />
          {seat.wins}
        </Badge>
      )}
      <SeatCard {...props} />
    </>
  );
}

function Badge({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <span class="res-badge" role="img" aria-label={label}>
      {children}
    </span>
  );
}

/** The card beside a seat: face down once played, and face up if it is a ballot of a closed vote. */
function SeatCard({ match: { view }, reveal, index }: SeatProps) {
  const vote = reveal?.kind === "vote" && reveal.step > 0 ? reveal.proposal : getPrecedingVote(view);
  const ballot = vote && reveal?.kind !== "mission" ? getBallot(vote, index) : null;
  const renderCard = (face: string, glyph: string, label: string) => (
    <span key={face} class="res-seat-card res-card" data-face={face}>
      <Glyph path={glyph} />
      <span class="unseen">{label}</span>
    </span>
  );
  if (index === view.accusation?.seat) return renderCard("accused", GLYPHS.target, t("seat.accused"));
  if (view.acted.includes(index) && (view.phase === "mission" || !ballot)) {
    return renderCard("down", GLYPHS.secret, t(view.phase === "vote" ? "seat.voted" : "seat.played"));
  }
  return ballot ? renderCard(ballot, GLYPHS[ballot], t(`seat.${ballot}`)) : null;
}
