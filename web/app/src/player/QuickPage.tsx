import "./quick.css";
import { UmpireError } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import { type LoadedGame, loadGame, titleOf } from "../games/registry";
import { Doorway } from "../room/Doorway";
import { createRoom } from "../site/create-room";
import { asGuest, guests } from "../site/guest";
import { useTitle } from "../site/hooks";
import { go, paths } from "../site/route";
import { server } from "../site/server";
import { useStore } from "../site/store";
import { useLoad } from "../site/use-load";
import { explain, t as shell } from "../text";
import { Button, LinkButton } from "../ui/Button";
import { NameForm } from "../ui/NameForm";
import { Pending } from "../ui/Trouble";
import { useAction } from "../ui/use-action";
import { t } from "./text";

const BOT_AFTER_MS = 8_000;

/** Waits for a stranger, and then opens the room. */
export function QuickPage({ game }: { game: string }) {
  const { value: loaded, error } = useLoad(() => loadGame(game), [game]);
  return loaded ? <Quick {...loaded} /> : <Pending error={error} />;
}

function Quick({ info, card, game }: LoadedGame) {
  const named = useStore(guests).length > 0;
  useTitle(`${titleOf(card)} · ${shell("home.quick")}`);
  return (
    <Doorway card={card} game={game} greeting={t("quick.greeting")}>
      {named ? (
        <Search info={info} />
      ) : (
        <NameForm eager onSubmit={async () => undefined}>
          <Button kind="primary" type="submit">
            {t("quick.find")}
          </Button>
        </NameForm>
      )}
    </Doorway>
  );
}

function Search({ info }: Pick<LoadedGame, "info">) {
  const [patient, setPatient] = useState(true);
  const [search, setSearch] = useState(() => new AbortController());
  const bot = useAction();
  useEffect(() => {
    const timer = setTimeout(() => setPatient(false), BOT_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => () => search.abort(), [search]);
  const { error } = useLoad(
    async (clearError) => {
      // The queue answers only after 25 s, so a short request shows whether the server is reachable.
      await server.games();
      clearError();
      const { room } = await asGuest(({ token }) => server.quickMatch(info.id, token, search.signal));
      go(paths.room(room.id), "replaceState");
    },
    [search.signal.aborted],
  );
  // The place in the queue goes first, or a stranger could be left facing an empty seat.
  const playBot = async () => {
    search.abort();
    try {
      go(paths.room(await createRoom(info, {}, info.bots[0])), "replaceState");
    } catch (failure) {
      setSearch(new AbortController());
      throw failure;
    }
  };
  const offer = !patient && info.bots.length > 0;
  const problem = bot.error ?? (error instanceof UmpireError && error.code === "CLOSED" ? null : error);
  return (
    <>
      <div class="search">
        <span class="search-radar" aria-hidden="true" />
        <div role="status">
          <h2>{t("quick.looking")}</h2>
          <p class={problem ? "problem" : "muted"}>
            {problem ? explain(problem) : t(offer ? "quick.quiet" : "quick.near")}
          </p>
        </div>
      </div>
      <div class="row fill large">
        <LinkButton href={paths.home}>{t("quick.cancel")}</LinkButton>
        {offer && (
          <Button kind="primary" icon="bot" onClick={() => bot.run(playBot)}>
            {shell("home.bot")}
          </Button>
        )}
      </div>
    </>
  );
}
