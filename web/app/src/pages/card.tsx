import type { GameInfo } from "@umpire/client";
import type { Card } from "../games/game";
import { importPage, type Page } from "./page";

const ACCENTS = ["#62b6ff", "#5fd896", "#c3a2ff", "#ffc53d", "#ff7a6b"];

const everywhere = (text: string) => ({ en: text, tr: text, es: text });

/** The card of a game that brings its own page. A broken page fails later, in its own rooms only. */
export async function pageCard({ id, name }: GameInfo): Promise<Card> {
  const page: Partial<Page> = await importPage(id).catch(() => ({}));
  return {
    order: 0,
    title: everywhere(name),
    tagline: everywhere(page.tagline ?? ""),
    minutes: page.minutes ?? "",
    accent: ACCENTS[id.length % ACCENTS.length] as string,
    Art: () => (
      <g fill="#fffdf7" stroke="#221b3a" stroke-width="3">
        <rect x="100" y="32" width="72" height="100" rx="10" transform="rotate(-12 136 82)" fill="#221b3a" />
        <rect x="136" y="30" width="72" height="100" rx="10" transform="rotate(6 172 80)" />
        <text
          x="171"
          y="99"
          text-anchor="middle"
          font-size="54"
          font-weight="900"
          fill="#221b3a"
          stroke="none"
        >
          {[...name][0]}
        </text>
      </g>
    ),
  };
}
