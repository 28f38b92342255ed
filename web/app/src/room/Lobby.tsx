import "./lobby.css";
import { type Listing, listings, titleOf } from "../games/registry";
import { online } from "../site/hosting";
import { useLoad } from "../site/use-load";
import { levelName, t } from "../text";
import { summarizeNames } from "../text/names";
import { Button } from "../ui/Button";
import { requestConfirmation } from "../ui/ConfirmDialog";
import { Poster } from "../ui/Poster";
import { useAction } from "../ui/use-action";
import { HowTo } from "./HowTo";
import { Invite } from "./Invite";
import { LeaveButton, LockSwitch } from "./RoomMenu";
import { Seats } from "./Seats";
import { listOfflinePlayers, useSession } from "./session";
import { type OptionsDraft, useOptionsDraft } from "./use-options-draft";

export function Lobby() {
  const { room, card, game, isHost } = useSession();
  const { options, changeOptions, editorProps, flushOptions } = useOptionsDraft();
  return (
    <>
      <div class="lobby">
        <section class="panel boxed">
          <Poster card={card} />
          {online && (
            <div class="stack">
              <Invite />
            </div>
          )}
        </section>
        <div class="stack">
          <section class="panel stack">
            <Seats />
            {isHost && <AddBot flushOptions={flushOptions} />}
            <div class="lobby-start">
              <LobbyStatus />
              <StartButton flushOptions={flushOptions} />
            </div>
          </section>
          {(game.OptionsEditor || isHost) && (
            <section class="panel stack">
              <h2>{t("lobby.options")}</h2>
              {game.OptionsEditor && (
                <fieldset class="stack" disabled={!isHost} {...editorProps}>
                  <game.OptionsEditor options={options} seats={room.seats} onChange={changeOptions} />
                </fieldset>
              )}
              <LockSwitch />
              {isHost && online && <ChangeGame />}
            </section>
          )}
          <section class="panel stack">
            <h2>{t("room.help")}</h2>
            <HowTo game={game} />
          </section>
        </div>
      </div>
      <div class="lobby-leave">
        <LeaveButton />
      </div>
    </>
  );
}

type FlushProps = Pick<OptionsDraft, "flushOptions">;

/** A bot that fills a room of two starts the match. */
function AddBot({ flushOptions }: FlushProps) {
  const { room, info, send } = useSession();
  const addBot = async (level: string) => (await flushOptions()) && send({ type: "addBot", level });
  if (room.seats.length >= info.maxSeats || info.bots.length === 0) return null;
  return (
    <div class="row fill">
      {info.bots.map((level) => (
        <Button key={level} icon="plus" onClick={() => addBot(level)}>
          {t("start.level", { level: levelName(level) })}
        </Button>
      ))}
    </div>
  );
}

/** What everyone but a host who can start is waiting for. */
export function LobbyStatus() {
  const session = useSession();
  const { room, info, isHost } = session;
  const missingCount = info.minSeats - room.seats.length;
  const offlineSeats = listOfflinePlayers(session);
  const getStatusText = () => {
    if (missingCount > 0) return t("lobby.need", { count: missingCount });
    if (offlineSeats.length > 0) {
      return t("room.waitOffline", { count: offlineSeats.length, names: summarizeNames(offlineSeats) });
    }
    return isHost ? undefined : t("lobby.waitHost");
  };
  const text = getStatusText();
  return text ? (
    <p class="lobby-wait muted" role="status">
      {text}
    </p>
  ) : null;
}

function StartButton({ flushOptions }: FlushProps) {
  const session = useSession();
  const { room, info, isHost, send } = session;
  const { run } = useAction();
  if (!isHost || room.seats.length < info.minSeats) return null;
  const startMatch = async () => (await flushOptions()) && send({ type: "start" });
  return (
    <div class="row fill large">
      <Button
        kind="primary"
        icon="play"
        disabled={listOfflinePlayers(session).length > 0}
        onClick={() => run(startMatch)}
      >
        {t("lobby.start")}
      </Button>
    </div>
  );
}

/** The other games that this group fits into. */
function ChangeGame() {
  const { room, send } = useSession();
  const { value: all = [] } = useLoad(listings, []);
  const others = all.filter(
    ({ info }) => info.id !== room.game && info.seating === "fixed" && info.maxSeats >= room.seats.length,
  );
  if (others.length === 0) return null;
  const changeGame = async ({ info, card }: Listing) => {
    const title = t("lobby.changeTitle", { game: titleOf(card) });
    if (
      await requestConfirmation({
        title,
        text: t("lobby.changeWarning"),
        confirmLabel: t("lobby.changeSure"),
      })
    ) {
      await send({ type: "configure", game: info.id });
    }
  };
  return (
    <fieldset class="lobby-games">
      <legend class="label">{t("lobby.game")}</legend>
      <div class="row fill">
        {others.map(({ info, card }) => (
          <Button key={info.id} onClick={() => changeGame({ info, card })}>
            <Poster card={card} />
            {titleOf(card)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
