import { play, type Sound, sounds, useChange } from "../kit";
import type { World } from "./world";

const HIT: Sound = { tones: [{ hz: 340, toHz: 120, ms: 110, wave: "square", volume: 0.06 }] };
const HURT: Sound = { tones: [{ hz: 150, toHz: 55, ms: 180, wave: "sawtooth", volume: 0.1 }], buzz: [35] };
const HEAL: Sound = { tones: [{ hz: 440, toHz: 740, ms: 160, wave: "sine" }] };
const GONG: Sound = { tones: [196, 294, 392].map((hz) => ({ hz, ms: 800, volume: 0.1 })), buzz: [90] };

/** The sounds of the viewer's own duel. */
export function useSounds({ view: { me, duel }, bout, you }: World): void {
  const mine = duel ? bout : undefined;
  const health = (seat: number | null | undefined) => mine?.fighters.find((one) => one.seat === seat)?.hp;
  useChange(mine?.countdown, (count) => count && play(sounds.tick));
  useChange(duel?.state, (state) => state === "FIGHTING" && play(GONG));
  useChange(
    health(you),
    (now, before) => me && before && now !== undefined && play(now < before ? HURT : HEAL),
  );
  useChange(
    health(duel?.opponent),
    (now, before) => before && now !== undefined && now < before && play(HIT),
  );
}
