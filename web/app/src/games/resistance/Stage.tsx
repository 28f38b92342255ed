import "./stage.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Proposal, Report } from "../../generated/resistance";
import { Glyph } from "../kit";
import { CARD_GLYPHS, GLYPHS, ROLE_GLYPHS } from "./glyphs";
import { describeMission, describePhase, describeStanding, describeVote, formatNames } from "./messages";
import { listCards } from "./reveals";
import { getPrecedingVote, getResult, getWinningSide } from "./selectors";
import type { TableProps } from "./Table";
import { Token } from "./Token";
import { t } from "./text";

/** The middle of the table: the current decision, or the result that is being revealed. */
export function Stage(props: TableProps) {
  const { reveal, match } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The previous turn's buttons have been removed, so keyboard navigation restarts from the heading.
    if (match.yourMove && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [match.yourMove, match.turn]);
  const isResult = reveal && reveal.kind !== "roles";
  return (
    <div class="res-stage" role="status">
      {/* The key drops the focus at the end, so that the end card takes it and scrolls into view. */}
      <h2 key={match.view.phase === "ended"} ref={heading} tabIndex={-1}>
        {isResult ? t(`reveal.${reveal.kind}`, { number: match.view.mission }) : describePhase(props)}
      </h2>
      {reveal?.kind === "vote" && <VoteReveal proposal={reveal.proposal} isTurned={reveal.step > 0} />}
      {reveal?.kind === "mission" && (
        <MissionReveal report={reveal.report} number={match.view.mission} step={reveal.step} />
      )}
      {!isResult && <PhaseIllustration {...props} />}
      {!isResult && <PhaseCaption {...props} />}
    </div>
  );
}

function PhaseIllustration({ match, seat, picker }: TableProps) {
  const { phase, team, teamSize, acted } = match.view;
  if (phase === "accuse" || phase === "ended") {
    const side = getWinningSide(match);
    return (
      <span key={phase} class="res-emblem">
        <Glyph path={side ? ROLE_GLYPHS[side === "spy" ? "spy" : "rebel"] : GLYPHS.target} />
      </span>
    );
  }
  const members = picker?.picked ?? team;
  return (
    <div class="res-slots" data-phase={phase} data-count={teamSize} aria-hidden="true">
      {Array.from({ length: teamSize }, (_, index) => {
        const member = members[index];
        if (phase === "mission")
          return index < acted.length ? <FaceDownCard key={index} /> : <i key={index} />;
        return member === undefined ? <i key={index} /> : <Token key={index} seat={seat(member)} />;
      })}
    </div>
  );
}

function PhaseCaption(props: TableProps) {
  const { view } = props.match;
  const vote = getPrecedingVote(view);
  if (view.phase === "mission" && props.match.yourMove) return <p>{t("mission.rule")}</p>;
  if (vote) {
    return (
      <p class="res-vote-result" data-face={vote.approved ? "approve" : "reject"}>
        {describeVote(vote)}
      </p>
    );
  }
  if (view.phase !== "vote") return <p>{describeStanding(props)}</p>;
  return (
    <>
      <p class="res-team-names" data-long={view.teamSize > 3}>
        {t("vote.by", { name: props.seat(view.leader).name, names: formatNames(props, view.team) })}
      </p>
      {/* Hidden from the live region, which would otherwise be read again at every ballot. */}
      <p class="res-vote-count" aria-hidden="true">
        {t("vote.count", { count: view.acted.length, total: view.plan.players })}
      </p>
    </>
  );
}

function VoteReveal({ proposal, isTurned }: { proposal: Proposal; isTurned: boolean }) {
  const counts = { approve: proposal.approvals.length, reject: proposal.refusals.length };
  const result = proposal.approved ? "approve" : "reject";
  return (
    <>
      <div class="res-tally" aria-hidden="true">
        {(["approve", "reject"] as const).map((ballot) =>
          isTurned ? (
            <span key={ballot} class="res-card" data-face={ballot}>
              <Glyph path={GLYPHS[ballot]} />
              <b>{counts[ballot]}</b>
            </span>
          ) : (
            <FaceDownCard key={ballot} />
          ),
        )}
      </div>
      <div class="res-result">
        {isTurned && (
          <p class="res-stamp" data-face={result}>
            <span aria-hidden="true">{t(`stamp.${result}`)}</span>
            <span class="unseen">{describeVote(proposal)}</span>
          </p>
        )}
        {isTurned && counts.approve === counts.reject && <p>{t("vote.tie")}</p>}
      </div>
    </>
  );
}

function MissionReveal({ report, number, step }: { report: Report; number: number; step: number }) {
  const cards = listCards(report);
  const isComplete = step > cards.length;
  return (
    <>
      <div class="res-mission-cards" data-count={cards.length} aria-hidden="true">
        {cards.map((card, index) =>
          index < step ? (
            <span key={index} class="res-card" data-face={card}>
              <Glyph path={CARD_GLYPHS[card]} />
            </span>
          ) : (
            <FaceDownCard key={index} />
          ),
        )}
      </div>
      <div class="res-result">
        {isComplete ? (
          <p class="res-stamp" data-face={getResult(report)}>
            <span aria-hidden="true">{t(`stamp.${getResult(report)}`)}</span>
            <span class="unseen">{describeMission(report, number)}</span>
          </p>
        ) : (
          <p>{t("reveal.shuffled")}</p>
        )}
        {isComplete && report.success && report.fails > 0 && <p>{t("fails.tooFew")}</p>}
      </div>
    </>
  );
}

function FaceDownCard() {
  return (
    <span class="res-card" data-face="down">
      <Glyph path={GLYPHS.secret} />
    </span>
  );
}
