import "./noticeboard.css";
import { Button, Dialog, Icon, Invite } from "../../kit";
import { t } from "../text";
import { useWorld } from "../world";

/** The Nearby panel lists the others. */
const MAX_ROW_COUNT = 3;

/** Which world this is, and its live fights. */
export function Noticeboard({ canInvite }: { canInvite: boolean }) {
  const { view, isPrivate, onlineCount, getShortName, open, watch } = useWorld();
  const pairings = view.scoreboard ?? [];
  return (
    <div class="world-noticeboard">
      <p data-private={isPrivate}>
        <Icon name={isPrivate ? "lock" : "people"} />
        {t(isPrivate ? "world.private" : "world.public", { online: onlineCount })}
      </p>
      {isPrivate && canInvite && (
        <Button
          kind={onlineCount > 1 ? undefined : "primary"}
          icon="share"
          onClick={() => open({ type: "invite" })}
        >
          {t("world.invite")}
        </Button>
      )}
      {pairings.length > 0 && (
        <section aria-label={t("scoreboard.title")}>
          <h2>
            {t("scoreboard.title")} · {pairings.length}
          </h2>
          {pairings.slice(0, MAX_ROW_COUNT).map((pairing) => {
            const [one = "", other = ""] = pairing.seats.map(getShortName);
            return (
              <button key={pairing.duel} type="button" onClick={() => watch(pairing)}>
                <bdi>{t("versus", { one, other })}</bdi>
                <Icon name="eye" />
              </button>
            );
          })}
        </section>
      )}
    </div>
  );
}

export function InviteDialog() {
  const { open } = useWorld();
  return (
    <Dialog title={t("world.invite")} onClose={() => open(null)}>
      <p>{t("world.inviteNote")}</p>
      <Invite />
    </Dialog>
  );
}
