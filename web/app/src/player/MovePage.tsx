import "./folio.css";
import { UmpireError } from "@umpire/client";
import { adopt, isUnknownToken } from "../site/guest";
import { useTitle } from "../site/hooks";
import { go, paths } from "../site/route";
import { server } from "../site/server";
import { explain, t as shell } from "../text";
import { Button, LinkButton } from "../ui/Button";
import { toast } from "../ui/Toasts";
import { TopBar } from "../ui/TopBar";
import { useAction } from "../ui/use-action";
import { t } from "./text";

/**
 * Opening the link does nothing, since a chat app may open it too. Only the button redeems `secret`,
 * which is a handover's or, if `isRecovery`, a token.
 */
export function MovePage({ secret, isRecovery }: { secret: string; isRecovery: boolean }) {
  const { error, run } = useAction();
  useTitle(`${t("move.title")} · ${shell("site.name")}`);
  const arrive = async () => {
    const guest = await (isRecovery ? server.openSession(secret) : server.takeOver(secret));
    if (!guest) throw new UmpireError("BAD_TOKEN");
    adopt(guest);
    toast(t("move.done", { name: guest.name }));
    go(paths.record, "replaceState");
  };
  const isRevoked = isUnknownToken(error);
  const spent = isRevoked || (error instanceof UmpireError && error.code === "NOT_FOUND");
  return (
    <>
      <TopBar />
      <main class="move-page">
        <section class="panel stack">
          <div>
            <h1>{t("move.title")}</h1>
            <p class="muted">{isRecovery ? shell("recovery.arrival") : t("move.note")}</p>
            <p class="problem" role="alert">
              {isRevoked ? shell("recovery.revoked") : error ? explain(error, t) : null}
            </p>
          </div>
          <div class="row fill large">
            {!spent && (
              <Button kind="primary" onClick={() => run(arrive)}>
                {isRecovery ? shell("recovery.continue") : t("move.here")}
              </Button>
            )}
            <LinkButton href={paths.home}>{spent ? shell("home.games") : t("quick.cancel")}</LinkButton>
          </div>
        </section>
      </main>
    </>
  );
}
