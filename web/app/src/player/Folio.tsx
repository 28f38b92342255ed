import "./folio.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "../site/hooks";
import { follow, paths } from "../site/route";
import { t as shell } from "../text";
import { LinkButton } from "../ui/Button";
import { TopBar } from "../ui/TopBar";
import { t } from "./text";

const TABS = { record: paths.record, leaders: paths.leaders(""), guest: paths.guest };

type Tab = keyof typeof TABS;

/** The frame of the pages about a player's standing, with the ways between them. */
export function Folio({ tab, children }: { tab: Tab; children: ComponentChildren }) {
  useTitle(`${t(`${tab}.title`)} · ${shell("site.name")}`);
  return (
    <>
      <TopBar title={t(`${tab}.title`)} />
      <main class="folio stack">
        <nav class="tabs" aria-label={t("tabs")}>
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <a key={name} href={TABS[name]} aria-current={name === tab ? "page" : undefined} onClick={follow}>
              {t(`${name}.tab`)}
            </a>
          ))}
        </nav>
        {children}
      </main>
    </>
  );
}

/** For a page that has nothing to show until the visitor has played. */
export function NothingYet({ text }: { text: string }) {
  return (
    <section class="panel stack folio-empty">
      <p>{text}</p>
      <LinkButton kind="primary" href={paths.home}>
        {t("record.play")}
      </LinkButton>
    </section>
  );
}
