import { Button, shellText } from "../../kit";
import { TICK_MS } from "../places";
import { t } from "../text";
import { Portrait } from "../ui/pictures";
import { useWorld } from "../world";

/** The challenge that the viewer has to answer, if any. It is not modal, and never takes the focus. */
export function ChallengeCard() {
  const { invitation, name, move } = useWorld();
  if (!invitation) return null;
  const { from, ticksLeft } = invitation;
  const title = t("challenge.title", { name: name(from) });
  const respond = (accept: boolean) => move({ type: "respond", seat: from, accept });
  return (
    <section class="world-challenge" aria-label={title}>
      <Portrait seat={from} />
      <div>
        <b role="alert">{title}</b>
        <small>
          {t("challenge.safe")}{" "}
          <span role="timer">
            {shellText("clock.left", { count: Math.ceil((ticksLeft * TICK_MS) / 1000) })}
          </span>
        </small>
      </div>
      <div class="world-choices">
        <Button onClick={() => respond(false)}>{t("challenge.decline")}</Button>
        <Button kind="primary" onClick={() => respond(true)}>
          {t("challenge.accept")}
        </Button>
      </div>
    </section>
  );
}
