import { Button, createRoom, go, paths, shareUrl, toast, useSession } from "../kit";
import { Planner } from "./Planner";
import { t } from "./text";

const RIVAL_SEAT = 1;
const ROOM_LINK = /\/r\/([\w-]+)$/;

/** Returns the id of the last room that the rival linked to in this room's chat, as `FightBack` does. */
export function useReturnRoomId(): string | undefined {
  const { chat } = useSession();
  const line = chat.findLast(({ seat, text }) => seat === RIVAL_SEAT && ROOM_LINK.test(text));
  return line && ROOM_LINK.exec(line.text)?.[1];
}

/** Plans the rival's return challenge, and posts its link in this room's chat for the creator. */
export function FightBack({ onCancel }: { onCancel(): void }) {
  const { info, seat, send } = useSession();
  const { name } = seat(0);
  return (
    <Planner
      seat={0}
      title={t("back.title", { name })}
      lead={t("create.lead")}
      action={t("back.submit")}
      onSubmit={async (move) => {
        const path = paths.room(await createRoom(info, { move }));
        if (await send({ type: "chat", text: t("back.chat", { url: shareUrl(path) }) }))
          toast(t("back.sent", { name }));
        go(path);
      }}
    >
      <Button kind="quiet" onClick={onCancel}>
        {t("back.cancel")}
      </Button>
    </Planner>
  );
}
