import { type Listing, titleOf } from "../games/registry";
import { createRoom } from "../site/create-room";
import { guests } from "../site/guest";
import { online } from "../site/hosting";
import { follow, go, paths } from "../site/route";
import { explain, t } from "../text";
import { language } from "../text/language";
import { Button, LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Poster } from "../ui/Poster";
import { toast } from "../ui/Toasts";
import { useAction } from "../ui/use-action";

export function GameCard({ info, card }: Listing) {
  return (
    <article class="game-card panel boxed" aria-labelledby={`card-${info.id}`}>
      <Poster card={card} />
      <div class="stack">
        <div class="game-card-title">
          <h2 id={`card-${info.id}`}>{titleOf(card)}</h2>
          <span class="tag game-genre" style={{ "--accent": card.accent }}>
            {t(`genre.${getGenre(info)}`)}
          </span>
        </div>
        <p class="muted">{card.tagline[language.value]}</p>
        <p class="game-card-facts row">
          <span class="tag">
            <Icon name="people" />
            {t("home.players", { range: players(info) })}
          </span>
          {card.minutes && (
            <span class="tag">
              <Icon name="clock" />
              {t("home.minutes", { range: card.minutes })}
            </span>
          )}
          {online && (info.quickMatch || info.publicRoom) && (
            <a class="tag" href={paths.leaders(info.id)} onClick={follow}>
              <Icon name="crown" />
              {t("home.leaders")}
            </a>
          )}
        </p>
        <div class="row fill">
          <WaysIn info={info} />
        </div>
      </div>
    </article>
  );
}

function getGenre({ publicRoom, seating, maxSeats }: Listing["info"]) {
  if (publicRoom) return "world";
  if (seating === "open") return maxSeats === 2 ? "link" : "dropIn";
  return maxSeats > 2 ? "party" : maxSeats === 2 ? "pair" : "solo";
}

/** A world's seats count its residents too, so their number would mislead. */
function players({ minSeats, maxSeats, publicRoom }: Listing["info"]): string {
  if (publicRoom) return "1+";
  const fewest = Math.max(minSeats, Math.min(2, maxSeats));
  return fewest === maxSeats ? `${fewest}` : `${fewest}–${maxSeats}`;
}

function WaysIn({ info }: Pick<Listing, "info">) {
  const { run } = useAction();
  if (!online) {
    return (
      <LinkButton kind="primary" href={paths.bot(info.id)}>
        {t("home.bot")}
      </LinkButton>
    );
  }
  if (info.publicRoom) {
    return (
      <>
        <LinkButton kind="primary" href={paths.room(info.publicRoom)}>
          {t("home.enter")}
        </LinkButton>
        <LinkButton href={paths.create(info.id)}>{t("home.private")}</LinkButton>
      </>
    );
  }
  // With a name already known and a lobby to choose options in, there is nothing to ask first.
  const create = async () => {
    const direct = guests.value.length > 0 && info.seating === "fixed";
    go(direct ? paths.room(await createRoom(info)) : paths.create(info.id));
  };
  return (
    <>
      <Button
        kind="primary"
        onClick={() => run(() => create().catch((error) => toast(explain(error), "problem")))}
      >
        {t("home.create")}
      </Button>
      {online && info.quickMatch && <LinkButton href={paths.quick(info.id)}>{t("home.quick")}</LinkButton>}
      {info.bots.length > 0 && <LinkButton href={paths.bot(info.id)}>{t("home.bot")}</LinkButton>}
    </>
  );
}
