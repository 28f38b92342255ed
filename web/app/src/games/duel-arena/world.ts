import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type {
  Avatar,
  Bout,
  Invitation,
  Item,
  Layout,
  Move,
  Options,
  Pairing,
  Tile,
  View,
} from "../../generated/duel-arena";
import type { ScreenProps } from "../kit";
import type { Look } from "./art/figure";

export type WorldProps = ScreenProps<View, Move, Options>;

/** What the viewer has opened over the world. */
export type Popup = { type: "player"; seat: number } | { type: "forfeit" | "bank" | "result" | "invite" };

/** What every part of the screen may know and do. */
export interface World extends Pick<WorldProps, "you" | "seat" | "move"> {
  view: View;
  layout: Layout;
  /** The fight that the camera and the HUD show. */
  bout: Bout | undefined;
  /** The pending challenge that the viewer has to answer. */
  invitation: Invitation | undefined;
  isPrivate: boolean;
  /** Of people, without the bot. */
  onlineCount: number;
  /** What each seat has just said in the chat. */
  speech: Map<number, string>;
  canChallenge(player: Avatar): boolean;
  name(seat: number): string;
  /** The name over an avatar. */
  getShortName(seat: number): string;
  item(id: string): Item;
  /** What a player in sight wears, as far as it shows. */
  gear(seat: number): Item[];
  look(seat: number): Look;
  walk(to: Tile): void;
  /** Walks over first, if they are far off. */
  challenge(seat: number): void;
  watch(pairing: Pairing): void;
  open(popup: Popup | null): void;
}

export const WorldContext = createContext<World | null>(null);

export function useWorld(): World {
  const world = useContext(WorldContext);
  if (!world) throw new Error("This component belongs inside Duel Arena's screen");
  return world;
}
