import type { Invitation } from "../../../generated/duel-arena";
import { useIsStable } from "../../kit";
import { t } from "../text";
import { useWorld } from "../world";
import { isCancelled } from "./Result";

const NEWS_MS = 8_000;

/** The world's own chat lines: how a challenge ended, and the last duel. */
export function Feed() {
  const { view, you, name, open } = useWorld();
  const { challenge, lastDuel, duel } = view;
  const oldChallenge = useIsStable(`${challenge?.expires} ${challenge?.status}`, NEWS_MS);
  const oldResult = useIsStable(lastDuel?.duel ?? "", NEWS_MS);
  const ending = ({ from, to, status }: Invitation) =>
    status !== "pending" && status !== "accepted" && !(status === "declined" && to === you)
      ? t(`challenge.${status}`, { name: name(from === you ? to : from) })
      : undefined;
  const ended = challenge && !oldChallenge && ending(challenge);
  const result = !duel && !challenge && !oldResult && lastDuel;
  return (
    <div class="world-feed" role="log" aria-label={t("feed")}>
      {result &&
        (isCancelled(result) ? (
          <p>
            {t(
              `off.${result.reason === "expired" || result.reason === "disconnect" ? result.reason : "cancelled"}`,
            )}
          </p>
        ) : (
          <button type="button" onClick={() => open({ type: "result" })}>
            {t("result.again", { name: name(result.opponent) })}
          </button>
        ))}
      {ended && <p>{ended}</p>}
    </div>
  );
}
