import type { PastMatch, PastMatches, PastSeat } from "@umpire/client";
import { useState } from "preact/hooks";
import { type Listing, loadGame, titleOf } from "../games/registry";
import { Gain } from "../room/RatingChange";
import { asGuest } from "../site/guest";
import { paths } from "../site/route";
import { server } from "../site/server";
import { useLoad } from "../site/use-load";
import { explain, t as shell } from "../text";
import { listOf } from "../text/catalogue";
import { language } from "../text/language";
import { calledOff } from "../text/verdict";
import { Button, LinkButton } from "../ui/Button";
import { Poster } from "../ui/Poster";
import { useAction } from "../ui/use-action";
import { numberDuplicateNames } from "./labels";
import { describeResult, findReasonText } from "./result-text";
import { t } from "./text";

export function History({ games, first }: { games: Listing[]; first: PastMatches }) {
  const [{ matches, next }, setPages] = useState(first);
  const { error, run } = useAction();
  const more = async () => {
    const page = await asGuest(({ id, token }) => server.pastMatches(id, token, next));
    setPages({ ...page, matches: [...matches, ...page.matches] });
  };
  return (
    <section class="history panel stack" aria-labelledby="history">
      <h2 id="history">{t("record.past")}</h2>
      <ol>
        {matches.map((match) => {
          const listing = games.find(({ info }) => info.id === match.game);
          return listing && <Past key={match.id} match={match} listing={listing} />;
        })}
      </ol>
      {next && <Button onClick={() => run(more)}>{t("record.more")}</Button>}
      {error ? (
        <p class="problem" role="alert">
          {explain(error)}
        </p>
      ) : null}
    </section>
  );
}

function Past({ match, listing: { card } }: { match: PastMatch; listing: Listing }) {
  const others = numberDuplicateNames(match.seats)
    .filter(({ seat }) => seat !== match.you)
    .map(({ name }) => name);
  const ended = new Date(match.ended);
  return (
    <li class="past">
      <Poster card={card} />
      <div class="past-words">
        <b>
          {describeResult(match)} · {titleOf(card)}
        </b>
        <Reason match={match} />
        <span class="muted">{others.length > 0 && shell("home.with", { names: listOf(others) })}</span>
        <time class="muted" dateTime={ended.toISOString()}>
          {ended.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" })}
        </time>
      </div>
      <div class="past-actions">
        {match.change != null && <Gain points={match.change} />}
        {match.replay && !calledOff(match.outcome) && match.outcome.reason !== "withdrawn" && (
          <LinkButton icon="play" label={shell("end.replay")} href={paths.match(match.id)} />
        )}
      </div>
      {match.seats.some(({ stakes }) => stakes.length > 0) && <Stakes match={match} />}
    </li>
  );
}

/** The game's catalogue loads only for a reason that the record's own catalogue lacks. */
function Reason({ match }: { match: PastMatch }) {
  const ownText = findReasonText(match);
  const { value: loaded } = useLoad(async () => (ownText ? undefined : loadGame(match.game)), [match.id]);
  const key = `reason.${match.outcome.reason}`;
  return <span>{ownText ?? loaded?.game.text.find(key) ?? shell.find(key)}</span>;
}

/** Items go by their names in the game's own catalogue, which loads only for a duel that had stakes. */
function Stakes({ match }: { match: PastMatch }) {
  const { value: loaded } = useLoad(() => loadGame(match.game), [match.game]);
  const items = ({ stakes }: PastSeat) =>
    stakes.map(
      ({ name, quantity }) =>
        `${loaded?.game.text.find(`item.${name}`) ?? name} ×\u00a0${quantity.toLocaleString(language.value)}`,
    );
  return (
    <dl class="past-stakes">
      {match.seats.map((side) => (
        <div key={side.seat}>
          <dt class="label clip">
            {side.seat === match.you ? t("record.yourStake") : t("record.theirStake")}
          </dt>
          <dd>{items(side).join(", ") || t("record.noStake")}</dd>
        </div>
      ))}
    </dl>
  );
}
