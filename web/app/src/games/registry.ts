import { type GameInfo, UmpireError } from "@umpire/client";
import { rooms } from "#rooms";
import { pageCard } from "../pages/card";
import { language } from "../text/language";
import type { Card, Game } from "./game";

const cards = import.meta.glob<Card>("./*/card.tsx", { eager: true, import: "card" });
const modules = import.meta.glob<Game>("./*/index.ts", { import: "game" });

/** A game that the server runs and that has a folder here, or a page of its own. */
export interface Listing {
  info: GameInfo;
  card: Card;
}

export interface LoadedGame extends Listing {
  game: Game;
}

let games: GameInfo[] | undefined;

export async function listings(): Promise<Listing[]> {
  games ??= await rooms.games();
  const listed = games.map(async (info) => {
    const card = info.page ? await pageCard(info) : cards[`./${info.id}/card.tsx`];
    return card ? [{ info, card }] : [];
  });
  return (await Promise.all(listed)).flat().sort((a, b) => a.card.order - b.card.order);
}

/** `version` selects the page of a match's own rules. The default is the highest version. */
export async function loadGame(id: string, version?: number): Promise<LoadedGame> {
  // The game may have been installed since the list was fetched.
  if (!games?.some((info) => info.id === id)) games = undefined;
  const [listed, builtIn] = await Promise.all([listings(), modules[`./${id}/index.ts`]?.()]);
  const listing = listed.find(({ info }) => info.id === id);
  const game = listing?.info.page ? await (await import("../pages/game")).pageGame(id, version) : builtIn;
  if (!listing || !game) throw new UmpireError("NO_SCREEN");
  return { ...listing, game };
}

export const titleOf = (card: Card): string => card.title[language.value];
