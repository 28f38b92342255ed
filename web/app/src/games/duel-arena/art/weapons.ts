import type { Family } from "../../../generated/duel-arena";
import { cord, flat, GOLD, INK, type Layer, line, oval, PAPER, SHINE, shape, WOOD } from "./drawing";

const grip = shape(WOOD, "M-2-4h4V7h-4z");

/** Each points up from a hand at the origin, and has its middle 10 above that. */
export const WEAPONS: Record<Family, (colour: string) => Layer[]> = {
  fists: () => [],
  whip: (colour) => [...cord(colour, "M0-4C-1-13-10-19-4-25S12-25 9-17 3-11 10-6", 2.5), grip],
  dagger: (colour) => [
    shape(colour, "M-3.5-4v-11l3.5-9 3.5 9v11z"),
    line(SHINE, "M0-7v-10"),
    grip,
    shape(GOLD, "M-6-6H6v3H-6z"),
  ],
  greatsword: (colour) => [
    shape(colour, "M-4.5-4v-21L0-31l4.5 6v21z"),
    line(SHINE, "M0-8v-17", 2),
    grip,
    shape(GOLD, `M-10-8 0-6l10-2v4L0-2-10-4z${oval(0, 8, 2.5)}`),
  ],
  staff: (colour) => [
    ...cord(WOOD, "M0 9v-26M-5-21q5 7 10 0", 2),
    shape(colour, oval(0, -24, 5)),
    flat(SHINE, oval(-1.5, -25.5, 2)),
  ],
  joke: (colour) => [
    shape(colour, "M0-2-7 7 0 5l7 2zM0 0C-9-8-9-20 0-28 9-20 9-8 0 0z"),
    line(INK, "M-5-17q5 3 10 0", 1),
    shape(PAPER, oval(1, -21, 2)),
  ],
  shortbow: (colour) => [line(INK, "M-5-23V3", 1), ...cord(colour, "M-7-25q1 3 6 4 10 11 0 22-5 1-6 4", 2.5)],
  longbow: (colour) => [line(INK, "M-4-29V9", 1), ...cord(colour, "M-4-29Q12-10-4 9", 2.5)],
};
