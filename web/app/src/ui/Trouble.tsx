import "./trouble.css";
import { UmpireError } from "@umpire/client";
import { useTitle } from "../site/hooks";
import { paths, useRoute } from "../site/route";
import { explain, t } from "../text";
import { Button } from "./Button";
import { TopBar } from "./TopBar";

/** A page that says why there is nothing else to show. */
export function Trouble({ error }: { error: unknown }) {
  useTitle(t("site.name"));
  const refusal = error instanceof UmpireError && !error.passing ? error.code : null;
  const route = useRoute();
  const isKicked = error instanceof UmpireError && error.subcode === "KICKED";
  const lockedTv = refusal === "FORBIDDEN" && route.page === "room" && route.table;
  return (
    <>
      <TopBar />
      <main class="trouble stack large">
        <div class="trouble-card" />
        <h1>{t.find(`trouble.${refusal}`) ?? t("trouble.title")}</h1>
        <p role="alert">{lockedTv ? t("trouble.tv") : explain(error)}</p>
        {refusal === "FORBIDDEN" && !isKicked && (
          <p class="muted">
            {lockedTv ? t("trouble.tvUnlock", { lock: t("room.lock") }) : t("trouble.unlock")}
          </p>
        )}
        {refusal ? (
          <a class="button primary" href={paths.home}>
            {t("site.home")}
          </a>
        ) : (
          <Button kind="primary" icon="again" onClick={() => location.reload()}>
            {t("site.reload")}
          </Button>
        )}
      </main>
    </>
  );
}

/** A page that is loading, or has failed to. */
export function Pending({ error }: { error?: unknown }) {
  if (error) return <Trouble error={error} />;
  return (
    <main class="trouble stack" aria-busy="true">
      <img class="trouble-wait" src="icon.svg" width="64" height="64" alt={t("site.loading")} />
    </main>
  );
}
