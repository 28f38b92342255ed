import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import { loadSchemas } from "../forms/schema";
import type { Game, ScreenProps } from "../games/game";
import { EndCard } from "../room/EndCard";
import { t } from "../text";
import { Clock } from "../ui/Clock";
import { optionsForm } from "./OptionsForm";
import { PageView } from "./PageView";
import { importPage, type Page } from "./page";

/** `error.NOT_YOUR_TURN` becomes "Not your turn". */
function spellOut(key: string): string {
  const words = key
    .replace(/^\w+\./, "")
    .replace(/[_-]/g, " ")
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A page that throws, as on a view of an earlier version, leaves the rest of the room usable. */
function PagePanel(props: ScreenProps & { page: Page }) {
  const [crash, retry] = useErrorBoundary((error) => console.warn(error));
  useEffect(() => retry, [props.match.view]);
  return (
    <section class="panel">
      {crash ? <p role="status">{t("page.failed")}</p> : <PageView {...props} />}
    </section>
  );
}

/** Puts an author's page inside the site's room, which has the lobby, chat, clock, result and replay. */
export async function pageGame(id: string, version?: number): Promise<Game> {
  // A finished match's version may no longer be installed, and then the latest page shows its end.
  const pageImport =
    version === undefined ? importPage(id) : importPage(`${id}@${version}`).catch(() => importPage(id));
  const [page, schemas] = await Promise.all([pageImport, loadSchemas()]);
  // The detail of a bad request is the author's own message, from a record's constructor.
  const find: Game["text"]["find"] = (key, values) =>
    page.text?.[key] ??
    (key === "error.BAD_REQUEST" ? String(values?.detail) : (t.find(key) ?? spellOut(key)));
  return {
    text: Object.assign((key: string) => key, { find }),
    OptionsEditor: optionsForm(id, schemas),
    howTo: () =>
      (page.howTo ?? []).map((text, i) => ({ text, Picture: () => <b class="page-step">{i + 1}</b> })),
    Screen(props) {
      const { match } = props;
      const totalMs = useMemo(() => match.timeLeftMs, [match.turn, match.timeLeftMs == null]);
      return (
        <div class="page-frame stack">
          <Clock match={match} totalMs={totalMs || 1} />
          <PagePanel {...props} page={page} />
          <EndCard />
        </div>
      );
    },
  };
}
