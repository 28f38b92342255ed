import { Button, Dialog } from "../../kit";
import { itemName, t, worth } from "../text";
import { BotMark } from "../ui/PlayerName";
import { ItemPicture, Portrait } from "../ui/pictures";
import { useWorld } from "../world";

/** Someone, and what they can be seen to wear. */
function Profile({ seat }: { seat: number }) {
  const { gear, seat: getSeat } = useWorld();
  return (
    <div class="world-about">
      <Portrait seat={seat} />
      <ul class="world-chips">
        {getSeat(seat).bot && (
          <li>
            <BotMark />
            {t("bot.note")}
          </li>
        )}
        {gear(seat)
          .toReversed()
          .map((item) => (
            <li key={item.id}>
              <ItemPicture id={item.id} />
              {itemName(item)}
            </li>
          ))}
      </ul>
    </div>
  );
}

export function PlayerDialog({ seat }: { seat: number }) {
  const { view, name, open, canChallenge, challenge, walk } = useWorld();
  const player = view.players.find((avatar) => avatar.seat === seat);
  const isAvailable = !!player && canChallenge(player);
  const closing = (act: () => void) => () => {
    open(null);
    act();
  };
  return (
    <Dialog title={name(seat)} onClose={() => open(null)}>
      <Profile seat={seat} />
      <div class="world-choices">
        <Button disabled={!player} onClick={closing(() => player && walk(player))}>
          {t("player.walk")}
        </Button>
        <Button kind="primary" disabled={!isAvailable} onClick={closing(() => challenge(seat))}>
          {player?.busy && !isAvailable ? t(`busy.${player.busy}`) : t("challenge.verb")}
        </Button>
      </div>
    </Dialog>
  );
}

export function ForfeitDialog() {
  const { view, open, move } = useWorld();
  const staked = view.duel?.myValue;
  return (
    <Dialog title={t("forfeit.title")} onClose={() => open(null)}>
      <p>{staked ? t("forfeit.cost", { worth: worth(staked) }) : t("forfeit.free")}</p>
      <div class="row fill">
        <Button onClick={() => open(null)}>{t("forfeit.stay")}</Button>
        <Button kind="danger" onClick={() => move({ type: "forfeit" })}>
          {t("forfeit.sure")}
        </Button>
      </div>
    </Dialog>
  );
}
