import type { SeatPart } from "@umpire/client";
import type { ComponentChildren, ComponentType } from "preact";
import type { useEffect, useState } from "preact/hooks";
import { serverUrl } from "../site/hosting";

/** What `pages/<game id>/page.js` in a game's jar exports. Only `default` is needed. */
export interface Page {
  default: ComponentType<PageProps>;
  /** One sentence for the home page. */
  tagline?: string;
  /** How long a match takes, such as "5". */
  minutes?: string;
  /** How to play, in a few lines. */
  howTo?: string[];
  /** Words for `error.<refusal code>` and `reason.<outcome reason>`. */
  text?: Record<string, string>;
  /** A CSS file in the page's folder. */
  stylesheet?: string;
}

export interface PageProps {
  /** Makes elements from a template. A value in it is always text, never markup. */
  html(strings: TemplateStringsArray, ...values: unknown[]): ComponentChildren;
  useState: typeof useState;
  useEffect: typeof useEffect;
  view: unknown;
  options: unknown;
  /** The viewer's seat; null for a spectator. */
  you: number | null;
  yourMove: boolean;
  seats: SeatPart[];
  name(seat: number): string;
  /** Resolves to whether the move counted. A refusal has been shown already. */
  move(move: unknown): Promise<boolean>;
}

/** A browser keeps a module by its URL, so another `build` is the way to a rebuilt page. */
export async function importPage(game: string, build = ""): Promise<Page> {
  const url = (file: string) => new URL(`pages/${game}/${file}?${build}`, serverUrl).href;
  const page: Page = await import(/* @vite-ignore */ url("page.js"));
  return page.stylesheet ? { ...page, stylesheet: url(page.stylesheet) } : page;
}
