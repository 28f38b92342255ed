/** The Java rules, as TeaVM compiles the Maven module `solo`. Its classes say what each method does. */
declare module "#solo/rules.js" {
  export interface Solo {
    start(game: string, number: number, level: string, options: string, seed: string): SoloMatch;
    restore(saved: string): SoloMatch;
  }

  export interface SoloMatch {
    time(): number;
    nextWake(): number;
    advance(time: number): void;
    move(turn: number, move: string): string | null;
    part(): string;
    replay(): string;
    save(): string;
  }

  export function load(): Solo;
}

declare module "#solo/games.json" {
  const games: import("@umpire/client").GameInfo[];
  export default games;
}
