import "./top-bar.css";
import type { ComponentChildren } from "preact";
import { follow, paths } from "../site/route";
import { t } from "../text";

import { Settings } from "./Settings";

interface TopBarProps {
  /** The page's heading, where the page has none of its own. */
  title?: string;

  /** The page's tools. */
  children?: ComponentChildren;
}

export function TopBar({ title, children }: TopBarProps) {
  return (
    <header class="top-bar">
      <a class="brand" href={paths.home} onClick={follow}>
        <img src="icon.svg" width="40" height="40" alt={title ? t("site.home") : ""} />
        {!title && t("site.name")}
      </a>
      {title && <h1>{title}</h1>}
      <div class="top-bar-tools">
        {children}
        <Settings />
      </div>
    </header>
  );
}
