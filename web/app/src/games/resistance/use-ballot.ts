import { useState } from "preact/hooks";
import type { Ballot, Props } from "./selectors";

const STORAGE_KEY = "umpire:resistance:ballot";

/**
 * The viewer's ballot in the open vote, and its setter. The view has no ballot before the vote closes,
 * so `sessionStorage` keeps it across a reload.
 */
export function useBallot({ room, match, you }: Props) {
  const [stored, setStored] = useState(readStoredBallot);
  const voteId = `${room.matchId}:${you}:${match.view.proposals.length}`;
  const ballot = (["approve", "reject"] as const).find((each) => stored === `${voteId}:${each}`) ?? null;
  const setBallot = (next: Ballot | null) => {
    const value = `${voteId}:${next}`;
    setStored(value);
    try {
      sessionStorage.setItem(STORAGE_KEY, value);
    } catch {
      // If storage is blocked, the component's state keeps the ballot until a reload.
    }
  };
  return [ballot, setBallot] as const;
}

function readStoredBallot(): string | null {
  try {
    return sessionStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}
