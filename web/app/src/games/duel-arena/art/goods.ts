import type { Item, Slot } from "../../../generated/duel-arena";
import {
  cord,
  flat,
  GOLD,
  INK,
  type Layer,
  line,
  oval,
  PAPER,
  type Part,
  SHADE,
  SHINE,
  shape,
  WOOD,
} from "./drawing";
import { WEAPONS } from "./weapons";

const aslant = (layers: Layer[]): Part => ({ layers, x: -7, y: 7, turn: 45 });

const WORN: Record<Exclude<Slot, "weapon">, (colour: string) => Layer[]> = {
  head: (colour) => [
    shape(colour, "M-11 9V-2c0-15 22-15 22 0V9l-7 4V3l4-2v-3H2v7h-4v-7h-6v3l4 2v10z"),
    line(SHINE, "M-7-6q2-4 6-4", 2),
  ],
  cape: (colour) => [
    shape(colour, "M-6-12H6Q12-2 13 11q-6 3-9 0-4 4-8 0-3 3-9 0 1-13 7-23z"),
    line(SHADE, "M-2-5-4 10M2-5l2 15"),
    shape(GOLD, oval(0, -10, 2.5)),
  ],
  amulet: (colour) => [
    ...cord(WOOD, "M0 3C-19-18 19-18 0 3", 1),
    shape(colour, "M0 0l6 6-6 8-6-8z"),
    line(SHINE, "M-2 6l2-2"),
  ],
  body: (colour) => [
    shape(colour, "M-5-12q5 5 10 0l9 4-1 8-5-1V12H-8V-1l-5 1-1-8z"),
    flat(SHADE, "M-8 5H8v3H-8z"),
    line(SHINE, "M-4-5v6", 2),
  ],
  shield: (colour) => [
    shape(colour, oval(0, 0, 13)),
    line(SHADE, oval(0, 0, 9.5), 2),
    shape(GOLD, oval(0, 0, 4)),
  ],
  legs: (colour) => [
    shape(colour, "M-8-12H8l3 25H3L0-2l-3 15h-8z"),
    shape(WOOD, "M-8-12H8v4H-8z"),
    line(SHINE, "M-5-4-7 7", 2),
  ],
  gloves: (colour) => [
    shape(colour, "M-6 7-13-2q2-4 6 0v-8q2-3 4-1 2-4 5-1 3-2 4 2 4-1 4 3L7 7z"),
    line(INK, "M-3-10v6M2-11v7M6-9v5", 1),
    shape(colour, "M-7 7H8l1 6H-8z"),
  ],
  boots: (colour) => [
    shape(colour, "M-9-9H3V2q10 2 10 10H-9z"),
    shape(colour, "M-11-13H5v5h-16z"),
    line(SHADE, "M-8 10h20", 3),
  ],
  ring: (colour) => [...cord(colour, oval(0, 3, 8), 3), shape("#62b6ff", "M-5-9l2-4h6l2 4-5 6z")],
  ammo: (colour) => [
    ...cord(WOOD, "M-12 7 3-8M-7 12 8-3", 1),
    shape(colour, "M8-13l-2 8-6-6zM13-8l-2 8-6-6z"),
    shape("#ff7a6b", "M-8 3v5l-3 3-1-4-3-1 2-3zM-3 8v5l-3 2-1-3-4-1 3-3z"),
  ],
};

const coin = (colour: string, x: number, y: number) => [
  shape(colour, `M${x - 8} ${y}v4a8 4 0 0 0 16 0v-4z`),
  shape(colour, oval(x, y, 8, 4)),
  flat(SHINE, oval(x, y, 4.5, 1.8)),
];

const coins = (colour: string) => [...[2, -3, -8].flatMap((y) => coin(colour, 5, y)), ...coin(colour, -5, 6)];

const gem = (colour: string) => [
  shape(colour, "M-13-3l6-8H7l6 8L0 13z"),
  flat(SHINE, "M-4-10h8l2 7H-6z"),
  line(SHADE, "M-12-3h24M-6-3 0 11 6-3"),
];

const roast = (colour: string) => [
  shape(PAPER, oval(0, 5, 14.5, 7)),
  shape(colour, "M6 0l8-7-1 7 1 6zM-14 1C-8-10 3-9 8 0 3 8-8 9-14 1z"),
  line(WOOD, "M-3-4-5 4M1-4-1 4M4-2 3 2"),
  flat(INK, oval(-9, -0.5, 1.2)),
];

const flask = (colour: string) => [
  shape("#e6f4f7", "M-3-10h6v5a9.5 9.5 0 1 1-6 0z"),
  flat(colour, "M-8.2 1H8.2a8.7 8.7 0 1 1-16.4 0z"),
  shape(WOOD, "M-4-14h8v4h-8z"),
  line(SHINE, "M-5 4q0 4 3 5", 2),
];

/** What goes in a slot, in a square from -16 to 16. */
export const slotPicture = (slot: Slot, colour: string): Part =>
  slot === "weapon" ? aslant(WEAPONS.greatsword(colour)) : { layers: WORN[slot](colour) };

/** An item, in the same square. Its kind decides the picture, so an operator's own items have one too. */
export function itemPicture(item: Item): Part {
  switch (item.type) {
    case "weapon":
      return aslant(WEAPONS[item.family](item.colour));
    case "armour":
      return slotPicture(item.slot, item.colour);
    case "ammo":
      return slotPicture("ammo", item.colour);
    case "money":
      return { layers: (item.value === 1 ? coins : gem)(item.colour) };
    case "food":
      return { layers: roast(item.colour) };
    case "potion":
      return { layers: flask(item.colour) };
  }
}
