import type { Match } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import type { Clash, View } from "../../generated/arena-duel";
import { play, type Sound } from "../kit";

/** How long a clash takes to play out, and when in it the blows land. The styles keep the same beat. */
export const CLASH_MS = 1_900;
const IMPACT_MS = 500;

/** The number of the round that `view.last` tells of; 0 before the first. */
export function roundsResolved({ view, outcome }: Match<View>): number {
  if (!view.last) return 0;
  return view.phase === "selecting" || outcome?.reason === "forfeit" ? view.round - 1 : view.round;
}

/**
 * The clash that is playing out now, if any. It follows the count of rounds, not the `reveal` phase,
 * which the last round never has, nor any round in a room without pauses.
 */
export function useClash(match: Match<View>): Clash | null {
  const round = roundsResolved(match);
  const [settled, settle] = useState(round);
  const { last, phase } = match.view;
  const fresh = round !== settled && match.outcome?.reason !== "forfeit";
  useEffect(() => {
    if (!fresh) return undefined;
    if (last) play(noise(last));
    const timer = setTimeout(() => settle(round), CLASH_MS);
    return () => clearTimeout(timer);
  }, [round, fresh]);
  return fresh || phase === "reveal" ? (last ?? null) : null;
}

function noise({ actions, damage }: Clash): Sound {
  if (damage.every((taken) => taken === 0)) return { tones: [{ hz: 180, at: IMPACT_MS, ms: 90 }] };
  const heavy = actions.includes("special");
  return {
    tones: [
      { hz: 200, toHz: heavy ? 900 : 500, at: 150, ms: 330, wave: "sine", volume: 0.06 },
      { hz: heavy ? 130 : 190, toHz: 40, at: IMPACT_MS, ms: heavy ? 450 : 220, wave: "sawtooth" },
      { hz: 1900, toHz: 1700, at: IMPACT_MS, ms: 200, wave: "square", volume: 0.04 },
    ],
    buzz: [0, IMPACT_MS, heavy ? 120 : 50],
  };
}
