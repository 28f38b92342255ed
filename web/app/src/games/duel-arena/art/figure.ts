import type { Family } from "../../../generated/duel-arena";
import { flat, GOLD, INK, type Layer, line, oval, type Part, SHADE, SHINE, shape } from "./drawing";
import { WEAPONS } from "./weapons";

const TUNICS = ["#ff7a6b", "#62b6ff", "#5fd896", "#ffc53d", "#c3a2ff"];
const SKINS = ["#f6c9a0", "#c98d5e", "#ffdcb8", "#9a6440"];
const HAIRS = ["#5b3722", "#2d2440", "#d9822b"];

/** Who someone is, and the colour of what they wear in each slot. */
export interface Look {
  seat: number;
  bot?: boolean;
  head?: string;
  cape?: string;
  body?: string;
  legs?: string;
  shield?: string;
  weapon?: { family: Family; colour: string };
}

/** Both run from -1 to 1: which leg is forward, and how far the weapon has swung. */
export interface Pose {
  stride?: number;
  swing?: number;
}

/** A person facing right, with their feet at the origin. A tile is 32 wide. */
export function figure(look: Look, { stride = 0, swing = 0 }: Pose = {}): Part[] {
  const pick = (colours: string[]) => colours[look.seat % colours.length] ?? GOLD;
  const [tunic, skin] = [pick(TUNICS), look.bot ? "#9fe0dc" : pick(SKINS)];
  const worn = (colour: string | undefined, draw: (colour: string) => Layer[]) =>
    colour ? draw(colour) : [];
  const leg = [shape(look.legs ?? skin, "M-2.5 0h5v7h-5z"), shape("#6b4428", "M-2.5 6h5l3 5h-8z")];
  const arms = look.weapon ? WEAPONS[look.weapon.family](look.weapon.colour) : [];
  const hand = { x: 12 + swing * 4, y: -17 };
  const aimed = look.weapon?.family.endsWith("bow");
  return [
    {
      layers: worn(look.cape, (cape) => [shape(cape, "M-5 0q-11 11-11 23 9 3 19-3L5 0z")]),
      y: -26,
      turn: Math.abs(stride) * 14,
    },
    { layers: leg, x: -3.5, y: -11, turn: stride * 32 },
    { layers: leg, x: 3.5, y: -11, turn: stride * -32 },
    {
      layers: [
        shape(tunic, "M-7-15H7l2 7H-9z"),
        shape(look.body ?? tunic, "M-8-24q8-5 16 0L7-13H-7z"),
        line(SHINE, "M3-21v5", 2),
        shape(skin, oval(0, -33, 9.5, 9)),
        flat(INK, oval(1.5, -31.5, 1.2, 1.8) + oval(6.3, -31.5, 1.2, 1.8)),
        ...(look.head
          ? [
              shape(tunic, "M4-43C3-54-14-54-16-39q5-4 9-2z"),
              shape(look.head, "M-10.5-27v-8c0-13 21-13 21-.5H-2.5V-26z"),
              line(SHINE, "M0-41.5q4 0 6 3", 2),
            ]
          : [shape(pick(HAIRS), "M-9-29C-16-47 11-48 10-35q-8 0-12-4 0 7-7 10z")]),
        shape(skin, oval(-8, -16, 2.8)),
        ...worn(look.shield, (shield) => [
          shape(shield, oval(-7, -16, 7.5, 8)),
          line(SHADE, oval(-7, -16, 5, 5.5)),
          shape(GOLD, oval(-7, -16, 2.2)),
        ]),
      ],
    },
    aimed
      ? { layers: arms, x: hand.x + 3, y: hand.y + 10 }
      : { layers: arms, ...hand, turn: 22 + swing * 85 },
    { layers: [shape(skin, oval(0, 0, 2.8))], ...hand },
  ];
}
