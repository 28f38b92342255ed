import { useState } from "preact/hooks";
import type { Props } from "./selectors";

/** The seats that a leader or an assassin has chosen so far. */
export interface Picker {
  size: number;
  picked: number[];
  toggle(seat: number): void;
}

/** Null unless the viewer is to choose. A pick too many drops the earliest. */
export function usePicker({ match }: Props): Picker | null {
  const [draft, setDraft] = useState({ turn: match.turn, seats: [] as number[] });
  const { phase, teamSize } = match.view;
  if (!match.yourMove || (phase !== "propose" && phase !== "accuse")) return null;
  const size = phase === "propose" ? teamSize : 1;
  const picked = draft.turn === match.turn ? draft.seats : [];
  const toggle = (seat: number) => {
    const seats = picked.includes(seat) ? picked.filter((other) => other !== seat) : [...picked, seat];
    setDraft({ turn: match.turn, seats: seats.slice(-size) });
  };
  return { size, picked, toggle };
}
