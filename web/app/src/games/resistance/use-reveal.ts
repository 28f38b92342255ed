import { useEffect, useState } from "preact/hooks";
import type { View } from "../../generated/resistance";
import { play, type Sound } from "../kit";
import { type ActiveReveal, getSchedule, listCards, listReveals, type Reveal } from "./reveals";

/** A page that was offline or suspended skips all but the last vote, mission and roles. */
const MAX_QUEUE_LENGTH = 3;

const SOUNDS = {
  success: { tones: [{ hz: 520, toHz: 780, ms: 160 }] },
  fail: { tones: [{ hz: 140, toHz: 40, ms: 500, wave: "sawtooth" }], buzz: [120] },
  approved: {
    tones: [
      { hz: 440, ms: 140 },
      { hz: 660, at: 110, ms: 260 },
    ],
  },
  rejected: {
    tones: [
      { hz: 330, ms: 140 },
      { hz: 220, at: 110, ms: 260 },
    ],
  },
} satisfies Record<string, Sound>;

/** Steps through each result that arrives after the first render, in order. Returns the current one. */
export function useReveal(view: View, isEnabled: boolean): ActiveReveal | undefined {
  const reveals = listReveals(view);
  const [progress, setProgress] = useState({ index: reveals.length, step: 0 });
  const index = Math.max(progress.index, reveals.length - MAX_QUEUE_LENGTH);
  const reveal = isEnabled ? reveals[index] : undefined;
  useEffect(() => {
    if (!reveal) return undefined;
    const { stepTimesMs, durationMs } = getSchedule(reveal);
    const timers = stepTimesMs.map((timeMs, stepIndex) =>
      setTimeout(() => {
        setProgress({ index, step: stepIndex + 1 });
        playStepSound(reveal, stepIndex);
      }, timeMs),
    );
    timers.push(setTimeout(() => setProgress({ index: index + 1, step: 0 }), durationMs));
    return () => timers.forEach(clearTimeout);
  }, [index, reveal?.kind]);
  return reveal && { ...reveal, step: index === progress.index ? progress.step : 0 };
}

function playStepSound(reveal: Reveal, stepIndex: number): void {
  if (reveal.kind === "vote") play(reveal.proposal.approved ? SOUNDS.approved : SOUNDS.rejected);
  const card = reveal.kind === "mission" && listCards(reveal.report)[stepIndex];
  if (card) play(SOUNDS[card]);
}
