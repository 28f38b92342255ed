import "./leaders.css";
import type { Leader } from "@umpire/client";
import { type Listing, listings, titleOf } from "../games/registry";
import { guests } from "../site/guest";
import { go, paths } from "../site/route";
import { server } from "../site/server";
import { useStore } from "../site/store";
import { useLoad } from "../site/use-load";
import { explain, t as shell } from "../text";
import { LinkButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Poster } from "../ui/Poster";
import { Pending } from "../ui/Trouble";
import { Folio } from "./Folio";
import { numberDuplicateNames } from "./labels";
import { t } from "./text";

export function LeadersPage({ game }: { game: string }) {
  const { value: games, error } = useLoad(listings, []);
  if (!games) return <Pending error={error} />;
  const rated = games.filter(({ info }) => info.quickMatch || info.publicRoom);
  const titles = new Map(rated.map(({ info, card }) => [info.id, titleOf(card)]));
  const shown = rated.find(({ info }) => info.id === game) ?? rated[0];
  return (
    <Folio tab="leaders">
      {shown && (
        <div class="leaders-page stack" style={{ "--accent": shown.card.accent }}>
          <Choice
            label={t("leaders.game")}
            value={shown.info.id}
            options={[...titles.keys()]}
            describe={(id) => titles.get(id)}
            onChange={(id) => go(paths.leaders(id), "replaceState")}
          />
          <Board {...shown} />
        </div>
      )}
    </Folio>
  );
}

function Board({ info, card }: Listing) {
  const { value: board, error } = useLoad(() => server.leaderboard(info.id), [info.id]);
  return (
    <section class="leaders panel boxed" aria-label={titleOf(card)} aria-busy={!board && !error}>
      <Poster card={card} />
      <div class="stack">
        <div class="leaders-head">
          <p class="muted">{t(info.publicRoom ? "leaders.world" : "leaders.quick")}</p>
          <LinkButton
            kind="primary"
            href={info.publicRoom ? paths.room(info.publicRoom) : paths.quick(info.id)}
          >
            {shell(info.publicRoom ? "home.enter" : "home.quick")}
          </LinkButton>
        </div>
        {board?.players.some(({ provisional }) => provisional) && (
          <p class="leaders-note muted">{t("provisional.rule")}</p>
        )}
        {error ? <p class="problem">{explain(error)}</p> : null}
        {board &&
          (board.players.length > 0 ? <Ranks players={board.players} /> : <p>{t("leaders.empty")}</p>)}
      </div>
    </section>
  );
}

function Ranks({ players }: { players: Leader[] }) {
  const [me] = useStore(guests);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("leaders.rank")}</span>
          </th>
          <th scope="col">{t("leaders.player")}</th>
          <th scope="col">{t("leaders.matches")}</th>
          <th scope="col">{shell("rating.label")}</th>
        </tr>
      </thead>
      <tbody>
        {numberDuplicateNames(players).map(({ id, name, rating, matches, provisional }) => {
          const rank =
            players.findIndex((other) => other.rating === rating && other.provisional === provisional) + 1;
          return (
            <tr key={id} data-you={id === me?.id}>
              <td>
                <span class="rank" data-rank={provisional ? undefined : rank}>
                  {rank}
                </span>
              </td>
              <th scope="row">
                <bdi>{name}</bdi> {id === me?.id && <span class="tag bright">{shell("seat.you")}</span>}{" "}
                {provisional && <span class="tag provisional">{t("provisional")}</span>}
              </th>
              <td class="muted">{matches}</td>
              <td>{rating}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
