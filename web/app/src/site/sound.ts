import { soundOn } from "./settings";

/** One note, sliding from `hz` to `toHz`. Times are in milliseconds from the start of its sound. */
export interface Tone {
  hz: number;
  toHz?: number;
  at?: number;
  ms: number;
  wave?: OscillatorType;
  volume?: number;
}

export interface Sound {
  tones: Tone[];
  /** A pattern for `navigator.vibrate`. */
  buzz?: number[];
}

const tune = (ms: number, ...notes: number[]): Tone[] =>
  notes.map((hz, i) => ({ hz, at: i * ms, ms: ms * 2 }));

export const sounds = {
  tap: { tones: [{ hz: 520, toHz: 700, ms: 70 }], buzz: [10] },
  tick: { tones: [{ hz: 880, ms: 50, volume: 0.08 }] },
  chat: { tones: tune(60, 880, 1175) },
  arrival: { tones: tune(80, 392, 587) },
  yourMove: { tones: tune(90, 659, 880), buzz: [40] },
  win: { tones: tune(120, 523, 659, 784, 1047), buzz: [60, 40, 60, 40, 160] },
  end: { tones: tune(180, 392, 330, 262), buzz: [120] },
} satisfies Record<string, Sound>;

let audio: AudioContext | undefined;

/** Call it during a tap or key press. Safari starts audio only then, and suspends it after an interruption. */
export function unlockAudio(): void {
  if (!soundOn.value || audio?.state === "running") return;
  audio ??= new AudioContext();
  void audio.resume();
}

/** Plays and vibrates, if the switch is on. Browsers allow neither before the first tap or key. */
export function play({ tones, buzz }: Sound): void {
  if (!soundOn.value || navigator.userActivation?.hasBeenActive === false) return;
  if (buzz) navigator.vibrate?.(buzz);
  audio ??= new AudioContext();
  void audio.resume();
  for (const { hz, toHz = hz, at = 0, ms, wave = "triangle", volume = 0.16 } of tones) {
    const start = audio.currentTime + at / 1000;
    const end = start + ms / 1000;
    const oscillator = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio);
    oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
