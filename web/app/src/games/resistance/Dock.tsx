import "./dock.css";
import { useState } from "preact/hooks";
import type { Identity, Move } from "../../generated/resistance";
import { Glyph, play, sounds } from "../kit";
import { Actions } from "./Actions";
import { GLYPHS } from "./glyphs";
import { formatNames } from "./messages";
import { RoleCard } from "./RoleCard";
import { type Ballot, getBallot, listSeats } from "./selectors";
import type { TableProps } from "./Table";
import { t } from "./text";
import { useBallot } from "./use-ballot";

const MAX_PENDING_NAMES = 2;

/** A player's controls. The turn's buttons appear only after the role card has been opened once. */
export function Dock({ me, ...props }: TableProps & { me: Identity }) {
  const { match } = props;
  const [hasReadRole, setHasReadRole] = useState(false);
  const [submittedTurn, setSubmittedTurn] = useState<number | null>(null);
  const [ballot, setBallot] = useBallot(props);
  const submitMove = async (move: Move) => {
    play(sounds.tap);
    setSubmittedTurn(match.turn);
    if (move.type === "vote") setBallot(move.approve ? "approve" : "reject");
    if (await props.move(move)) return;
    setSubmittedTurn((turn) => (turn === match.turn ? null : turn));
    if (move.type === "vote") setBallot(null);
  };
  const renderContent = () => {
    if (!hasReadRole) return <p class="res-status res-first">{t("role.first")}</p>;
    if (!match.yourMove || submittedTurn === match.turn) return <DockStatus {...props} ballot={ballot} />;
    return <Actions key={match.turn} {...props} side={me.side} onSubmit={submitMove} />;
  };
  return (
    <div class="res-dock">
      {renderContent()}
      <RoleCard me={me} seat={props.seat} onOpen={() => setHasReadRole(true)} />
    </div>
  );
}

/** Shows the viewer's ballot, but never their mission card. */
function DockStatus(props: TableProps & { ballot: Ballot | null }) {
  const { match, reveal, you } = props;
  const { view } = match;
  const ballot = reveal?.kind === "vote" && you !== null ? getBallot(reveal.proposal, you) : props.ballot;
  const actors = { propose: [view.leader], vote: listSeats(view), mission: view.team, accuse: [], ended: [] };
  const pending = actors[view.phase].filter((seat) => !view.acted.includes(seat) && seat !== you);
  const canNamePending = pending.length > 0 && pending.length <= MAX_PENDING_NAMES;
  const waitingText = canNamePending ? t("wait.names", { names: formatNames(props, pending) }) : t("wait");
  return (
    <p class="res-status">
      {view.phase === "vote" && ballot && (
        <b data-face={ballot}>
          <Glyph path={GLYPHS[ballot]} />
          {t(`voted.${ballot}`)}
        </b>
      )}
      {view.phase === "mission" && you !== null && view.team.includes(you) && <b>{t("mission.played")}</b>}
      <span>{reveal ? t("reveal.watch") : waitingText}</span>
    </p>
  );
}
