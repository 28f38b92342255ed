import { useEffect, useState } from "preact/hooks";

export const BLOW_MS = 1_500;

export interface Playback {
  step: number;
  playing: boolean;
  ended: boolean;
  /** Goes to a step, and pauses. */
  seek(step: number): void;
  /** Pauses or plays. At the end it starts again. */
  toggle(): void;
}

/** Counts from 0 to `last`, a step for each blow. */
export function usePlayback(last: number): Playback {
  const [step, setStep] = useState(0);
  const [paused, setPaused] = useState(false);
  const ended = step === last;
  const playing = !paused && !ended;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setStep(step + 1), BLOW_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);
  return {
    step,
    playing,
    ended,
    seek(to) {
      setPaused(true);
      setStep(Math.max(0, Math.min(last, to)));
    },
    toggle() {
      setPaused(playing);
      if (ended) setStep(0);
    },
  };
}
