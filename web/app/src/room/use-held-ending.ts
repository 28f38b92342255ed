import type { RoomState } from "@umpire/client";
import { useEffect, useRef, useState } from "preact/hooks";

/** A group's ending has more to reveal, and a pair's next match should not start unseen. */
const GROUP_HOLD_MS = 12_000;
const PAIR_HOLD_MS = 5_000;

/**
 * Returns the last state of a match for some seconds after it has ended, and otherwise undefined.
 * A TV shows it in place of `state`, so that no player's command can cut the ending short.
 */
export function useHeldEnding(state: RoomState | undefined): RoomState | undefined {
  const endedState = useRef<RoomState | undefined>(undefined);
  const [expiredMatchId, setExpiredMatchId] = useState<string | null>();
  if (state?.match?.outcome) endedState.current = state;
  const { matchId, seats = [] } = endedState.current?.room ?? {};
  useEffect(() => {
    if (!matchId) return undefined;
    const holdMs = seats.length > 2 ? GROUP_HOLD_MS : PAIR_HOLD_MS;
    const timer = setTimeout(() => setExpiredMatchId(matchId), holdMs);
    return () => clearTimeout(timer);
  }, [matchId]);
  return matchId === expiredMatchId ? undefined : endedState.current;
}
