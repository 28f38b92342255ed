import { Icon, PlayerName as SeatName } from "../../kit";
import { t } from "../text";
import { useWorld } from "../world";

/** A player's name. A bot's has an icon, which no person can put in theirs. */
export function PlayerName({ seat, class: className }: { seat: number; class: string }) {
  const world = useWorld();
  return (
    <b class={className}>
      {world.seat(seat).bot ? (
        <>
          <BotMark />
          {world.name(seat)}
        </>
      ) : (
        <SeatName seat={world.seat(seat)} />
      )}
    </b>
  );
}

export function BotMark() {
  return (
    <span class="world-bot" role="img" aria-label={t("bot")}>
      <Icon name="bot" />
    </span>
  );
}
