import "./history.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Proposal, Report } from "../../generated/resistance";
import { Glyph, HowTo, Icon } from "../kit";
import { CARD_GLYPHS, ROLE_GLYPHS } from "./glyphs";
import { howTo } from "./lobby";
import { describeVote } from "./messages";
import { getBallot, getResult, limitProposals, listSeats, type Props } from "./selectors";
import { Token } from "./Token";
import { t } from "./text";

/** A TV cannot scroll. This fits four missions and five proposals for the last one. */
const MAX_TV_COLUMNS = 9;

/** Every vote so far: a row for each player, and a column for each team. */
export function History({ match, room, seat, mode }: Props) {
  const { view } = match;
  const { missions } = view;
  const proposals = mode === "table" ? limitProposals(view.proposals, MAX_TV_COLUMNS) : view.proposals;
  const dimensions = {
    "--row-count": view.plan.players + 1,
    "--column-count": proposals.length,
    "--name-length": Math.max(...listSeats(view).map((index) => seat(index).name.length)),
  };
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => scroller.current?.scrollTo({ left: scroller.current.scrollWidth }),
    [proposals.length],
  );
  return (
    <div class="res-history panel">
      <h2>{t(proposals.length === 0 ? "history.rules" : "history")}</h2>
      {proposals.length === 0 ? (
        <HowTo game={{ howTo }} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section ref={scroller} tabIndex={0} aria-label={t("history")}>
          <table style={dimensions}>
            <thead>
              <tr>
                <th scope="row">{t("history.mission")}</th>
                {proposals.map((proposal, i) => (
                  <Heading key={i} proposal={proposal} report={missions[proposal.mission - 1]} />
                ))}
              </tr>
            </thead>
            <tbody>
              {listSeats(view).map((at) => (
                <tr key={at}>
                  <th scope="row">
                    <span>
                      <Token seat={seat(at)} />
                      <bdi>{seat(at).name}</bdi>
                    </span>
                  </th>
                  {proposals.map((proposal, i) => (
                    <Cell key={i} proposal={proposal} at={at} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <footer>
        {proposals.length > 0 && <Legend />}
        {room.options.roles.length > 0 && (
          <p class="res-legend">
            <b>{t("history.roles")}</b>
            {[...new Set(room.options.roles)].map((role) => (
              <span key={role} class="tag">
                <Glyph path={ROLE_GLYPHS[role]} /> {t(role)}
              </span>
            ))}
          </p>
        )}
      </footer>
    </div>
  );
}

function Legend() {
  return (
    <p class="res-legend" aria-hidden="true">
      <span>
        <i class="res-cell" data-team="true" /> {t("seat.team")}
      </span>
      <span>
        <Icon name="crown" /> {t("seat.leader")}
      </span>
      <span>
        <Icon name="check" /> {t("seat.approve")}
      </span>
      <span>
        <Icon name="close" /> {t("seat.reject")}
      </span>
    </p>
  );
}

function Heading({ proposal, report }: { proposal: Proposal; report: Report | undefined }) {
  const result = proposal.approved && report ? getResult(report) : undefined;
  return (
    <th scope="col" data-approved={proposal.approved}>
      <span class="res-column" data-face={result}>
        {proposal.mission}
        {result && <Glyph path={CARD_GLYPHS[result]} />}
      </span>
      <span class="unseen">
        {describeVote(proposal)} {result && t(result)}
      </span>
    </th>
  );
}

function Cell({ proposal, at }: { proposal: Proposal; at: number }) {
  const ballot = getBallot(proposal, at);
  const member = proposal.team.includes(at);
  const leads = proposal.leader === at;
  const words = [t(`seat.${ballot ?? "absent"}`), member && t("seat.team"), leads && t("seat.leader")];
  return (
    <td data-approved={proposal.approved}>
      <span
        class="res-cell"
        data-ballot={ballot}
        data-team={member}
        role="img"
        aria-label={words.filter(Boolean).join(", ")}
      >
        {ballot ? <Icon name={ballot === "approve" ? "check" : "close"} /> : "–"}
        {leads && (
          <span class="res-crown">
            <Icon name="crown" />
          </span>
        )}
      </span>
    </td>
  );
}
