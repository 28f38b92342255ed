import "../ui/trouble.css";
import { useTitle } from "../site/hooks";
import { t } from "../text";
import { TopBar } from "../ui/TopBar";

/** Replaces a room while its match is suspended. It needs nothing of the game, which may not be installed. */
export function SuspendedPage() {
  useTitle(t("suspended.title"));
  return (
    <>
      <TopBar />
      <main class="trouble stack large">
        <div class="trouble-card" />
        <h1>{t("suspended.title")}</h1>
        <p role="status">{t("suspended.text")}</p>
      </main>
    </>
  );
}
