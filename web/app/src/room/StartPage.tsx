import { type LoadedGame, loadGame, titleOf } from "../games/registry";
import { createRoom, type Opening } from "../site/create-room";
import { useTitle } from "../site/hooks";
import { go, paths } from "../site/route";
import { useLoad } from "../site/use-load";
import { levelName, t } from "../text";
import { language } from "../text/language";
import { Button } from "../ui/Button";
import { NameForm } from "../ui/NameForm";
import { TopBar } from "../ui/TopBar";
import { Pending } from "../ui/Trouble";
import { Doorway } from "./Doorway";

/** Creates a room, for friends or against bots. */
export function StartPage({ game, bot }: { game: string; bot: boolean }) {
  const { value: loaded, error } = useLoad(() => loadGame(game), [game]);
  return loaded ? <Start {...loaded} bot={bot && loaded.info.bots.length > 0} /> : <Pending error={error} />;
}

function Start({ info, card, game, bot }: LoadedGame & { bot: boolean }) {
  useTitle(`${titleOf(card)} · ${t("site.name")}`);
  const create = async (opening: Opening, level = info.bots[0]) =>
    go(paths.room(await createRoom(info, opening, bot ? level : undefined)), "replaceState");
  if (game.Create) {
    return (
      <>
        <TopBar title={titleOf(card)} />
        <main class="stack" style={{ "--accent": card.accent }}>
          <game.Create bot={bot} create={create} />
        </main>
      </>
    );
  }
  return (
    <Doorway card={card} game={game} greeting={card.tagline[language.value]}>
      <NameForm eager text={game.text} onSubmit={(level) => create({}, level || undefined)}>
        {bot ? (
          info.bots.map((level, i) => (
            <Button key={level} kind={i === 0 ? "primary" : "plain"} icon="bot" type="submit" value={level}>
              {info.bots.length > 1 ? t("start.level", { level: levelName(level) }) : t("home.bot")}
            </Button>
          ))
        ) : (
          <Button kind="primary" type="submit">
            {t("start.create")}
          </Button>
        )}
      </NameForm>
    </Doorway>
  );
}
