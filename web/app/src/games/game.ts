import type { Match, Room, SeatPart } from "@umpire/client";
import type { ComponentType } from "preact";
import type { Catalogue } from "../text/catalogue";
import type { Language } from "../text/language";

/** What `<game id>/card.tsx` exports as `card`. It is part of the home page, so keep it near 2 KB gzipped. */
export interface Card {
  /** Its place on the home page. */
  order: number;
  title: Record<Language, string>;
  tagline: Record<Language, string>;
  /** How long a match takes, such as "2" or "20–30". */
  minutes: string;
  /** A bright colour that `--ink` is readable on. It becomes `--accent`. */
  accent: string;
  /** The inside of an SVG of 320 by 160, whose edges may be cropped. */
  Art: ComponentType;
}

/** What `<game id>/index.ts` exports as `game`. It loads on demand. */
export interface Game<View = unknown, Move = unknown, Options = unknown> {
  /** The shell looks here for `error.<refusal code>` and `reason.<outcome reason>`. */
  text: Catalogue;
  /** Draws a match, live or ended, and places `<EndCard>` where and when the result should show. */
  Screen: ComponentType<ScreenProps<View, Move, Options>>;
  /** How to play, in three pictures and lines. */
  howTo(): { Picture: ComponentType; text: string }[];
  /** The host's options in the lobby. Others see it disabled. */
  OptionsEditor?: ComponentType<OptionsProps<Options>>;
  /** Takes over the page that creates a room, to ask for a first move or for options. */
  Create?: ComponentType<CreateProps<Move, Options>>;
  /** Takes over the page that offers a visitor a free seat. */
  Join?: ComponentType<JoinProps<View, Move, Options>>;
  /** The frames at which the replay stops, and how long it shows each. By default all, for a second. */
  replay?: { stops(frames: Match<View>[]): Match<View>[]; stepMs: number };
  /** The players are never needed at once: no wake lock, and nobody is reported offline. */
  correspondence?: boolean;
  /** The game's screen shows new chat lines itself, so the shell previews none. */
  showsChat?: boolean;
  /** How long the shell holds back the "your move" cue, because the screen is still revealing what led to it. */
  getCueDelayMs?(view: View): number;
  /** The rules let the host remove a player mid-match. */
  kickInPlay?: boolean;
  /** Whether the viewer loses something by going offline now. The shell then asks before it leaves the page. */
  isAtStake?(match: Match<View>): boolean;
}

export interface ScreenProps<View = unknown, Move = unknown, Options = unknown> {
  room: Room<Options>;
  match: Match<View>;
  /** The viewer's seat; null for a spectator. */
  you: number | null;
  /** `table` is a TV across the room, where `rem` is larger. In `replay`, `match` steps both ways. */
  mode: "live" | "table" | "replay";
  /** Who has this seat, or had it before leaving. */
  seat(seat: number): SeatPart;
  /** Resolves to whether the move counted. The shell has already explained a refusal. */
  move(move: Move): Promise<boolean>;
}

export interface OptionsProps<Options> {
  /** Includes changes that the server has not answered yet. */
  options: Options;
  seats: SeatPart[];
  /** The shell submits an edited `<form>` when the focus leaves it, and before the match starts. */
  onChange(options: Options): void;
}

/** Call `create` from a `NameForm`, which signs the player in and shows a refusal. */
export interface CreateProps<Move, Options> {
  /** The player chose "Play a bot", which takes the next seat. */
  bot: boolean;
  create(opening: { move?: Move; options?: Options }): Promise<void>;
}

/** Call `join` from a `NameForm`, which signs the player in and shows a refusal. */
export interface JoinProps<View, Move, Options> {
  room: Room<Options>;
  /** Null in a lobby. */
  match: Match<View> | null;
  join(move?: Move): Promise<void>;
}
