import { UmpireError } from "@umpire/client";
import { titleOf } from "../games/registry";
import { asGuest } from "../site/guest";
import { server } from "../site/server";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { NameForm } from "../ui/NameForm";
import { toast } from "../ui/Toasts";
import { TopBar } from "../ui/TopBar";
import { Doorway } from "./Doorway";
import { useSession } from "./session";

/** What a visitor sees while there is a seat for them. Opening the link never takes it. */
export function Invitation({ onWatch }: { onWatch(): void }) {
  const { room, match, card, game, seat } = useSession();
  // By HTTP, as the page's connection may have been opened before this guest existed.
  const join = async (move?: unknown) => {
    try {
      await asGuest(({ token }) => server.command(room.id, { type: "join", move }, token));
    } catch (error) {
      if (!["ROOM_FULL", "WRONG_STATUS"].includes(UmpireError.from(error).code)) throw error;
      // Someone was quicker, and the next frame turns this page into a spectator's.
      toast(explain(new UmpireError("ROOM_FULL")), "problem");
    }
  };
  if (game.Join) {
    return (
      <>
        <TopBar title={titleOf(card)} />
        <main class="stack">
          <game.Join room={room} match={match} join={join} />
        </main>
      </>
    );
  }
  const greeting = room.host == null ? t("invite.open") : t("invite.from", { name: seat(room.host).name });
  return (
    <Doorway card={card} game={game} greeting={greeting}>
      <NameForm eager text={game.text} onSubmit={() => join()}>
        <Button kind="primary" type="submit">
          {t("invite.join")}
        </Button>
        <Button icon="eye" onClick={onWatch}>
          {t("invite.watch")}
        </Button>
      </NameForm>
    </Doorway>
  );
}
