import { cord, flat, GOLD, INK, line, oval, PAPER, type Part, SHADE, SHINE, shape, WOOD } from "./drawing";

/** A piece of scenery with its foot at the origin. `sway` runs from -1 to 1. */
export type Prop = (sway: number) => Part[];

const STONE = "#d9c7a8";
const shadow = (radius: number) => flat(SHADE, oval(2, 0, radius, radius / 2.8));
const frond = (colour: string) => [shape(colour, "M0 0C8-14 28-13 36 3l-8-3-3 3-5-5-4 4-5-4z")];
const frondLeft = (colour: string) => [shape(colour, "M0 0C-8-14-28-13-36 3l8-3 3 3 5-5 4 4 5-4z")];

export const palm: Prop = (sway) => [
  {
    layers: [
      shadow(20),
      shape("#b07a45", "M-5 0Q-6-30 2-58h6Q2-30 5 0q-5 3-10 0z"),
      line(SHADE, "M-4-10h7M-4-21h7M-3-32h6M-1-43h6", 2),
    ],
  },
  ...[-55, 35, -8].flatMap((turn, i) => {
    const green = i < 2 ? "#2f9460" : "#4fbf73";
    return [
      { layers: frond(green), x: 5, y: -58, turn: turn + sway * 3 },
      { layers: frondLeft(green), x: 5, y: -58, turn: -turn + sway * 3 },
    ];
  }),
  { layers: [shape(WOOD, oval(2, -55, 3.5) + oval(9, -56, 3.5))] },
];

export const brazier: Prop = (sway) => [
  { layers: [shadow(10), ...cord("#6d6488", "M-6 0 0-16 6 0", 2)] },
  {
    layers: [
      shape("#ff7a3d", "M-7 0C-12-9-4-11-3-21 1-18 3-15 3-12l3-3C10-8 10-4 7 0z"),
      flat("#ffe07a", "M-4 0C-6-5-2-7-1-12 3-8 6-4 4 0z"),
    ],
    y: -21,
    turn: sway * 9,
  },
  { layers: [shape("#6d6488", "M-10-23h20q-1 9-10 9t-10-9z")] },
];

export const banner =
  (colour: string): Prop =>
  (sway) => [
    { layers: [shadow(7), ...cord(WOOD, "M0 0v-56", 2), shape(GOLD, oval(0, -58, 3))] },
    {
      layers: [
        shape(colour, "M-9 0H9v30l-9-6-9 6z"),
        flat(PAPER, "M0 6l5 6-5 6-5-6z"),
        ...cord(WOOD, "M-11 0h22", 1),
      ],
      y: -52,
      turn: sway * 3,
    },
  ];

export const pillar: Prop = (sway) => [
  {
    layers: [
      shadow(15),
      shape(STONE, "M-8-4v-28H8v28z"),
      line(SHADE, "M-3-8v-20M3-8v-20", 2),
      shape(STONE, "M-12 2v-7h24v7zM-11-31v-6h22v6z"),
      line(INK, "M0-37v-24", 2),
    ],
  },
  { layers: [shape(PAPER, "M0 0q5-3 10 0t10 0v12q-5 3-10 0T0 12z")], y: -60, turn: sway * 5 },
];

export const signpost: Prop = () => [{ layers: [shadow(7), ...cord(WOOD, "M0 0v-30", 3)] }];

export const chest: Prop = () => [
  {
    layers: [
      shadow(28),
      shape(WOOD, "M-22 0v-18h44V0z"),
      shape("#a8703f", "M-22-18q0-16 9-16h26q9 0 9 16z"),
      shape(GOLD, "M-16 0v-33h5V0zM11 0v-33h5V0zM-4-22h8v10h-8z"),
    ],
  },
];

export const stall: Prop = () => [
  {
    layers: [
      shadow(36),
      ...cord(WOOD, "M-27 0v-46M27 0v-46", 2),
      shape("#a8703f", "M-30 0v-16h60V0z"),
      line(SHADE, "M-28-8h56"),
      shape("#d9534f", oval(-17, -21, 5)),
      shape("#58c7d8", oval(-4, -21, 5)),
      shape("#d9a066", "M6-20q7-8 14 0l5-4v8l-5-3q-7 6-14-1z"),
      shape(PAPER, "M-28-58h56l7 16h-70z"),
      flat("#3fae8c", "M-17-57h11l-1 14h-14zM6-57h11l4 14H7z"),
    ],
  },
];

export const bed: Prop = () => [
  {
    layers: [
      shape(WOOD, "M-15 0v-52h30V0z"),
      shape(PAPER, "M-12-4v-42h24v42zM-8-43H8v9H-8z"),
      shape("#62b6ff", "M-13-4v-26h26v26z"),
      line(SHINE, "M-10-26h20", 3),
    ],
  },
];

export const flowers =
  (colour: string): Prop =>
  () => [
    {
      layers: [
        line("#2f8050", "M-6 2v-7M1 0v-9M7 3v-6", 1.5),
        flat(colour, oval(-6, -6, 3) + oval(1, -10, 3) + oval(7, -4, 3)),
        flat(GOLD, oval(-6, -6, 1.2) + oval(1, -10, 1.2) + oval(7, -4, 1.2)),
      ],
    },
  ];

export const scrub: Prop = () => [
  {
    layers: [
      line("#8aa04a", "M0 0-8-8M0 0-3-12M0 0l3-11M0 0l9-6", 2.5),
      flat("#c9a468", oval(13, 1, 4, 2.5)),
    ],
  },
];

export const bones: Prop = () => [
  { layers: [...cord(PAPER, "M-8 0 6-5M-9-2l1 4M5-7l2 4", 2), flat("#c9a468", oval(14, 3, 3, 2))] },
];

export const crack: Prop = () => [
  { layers: [line("#d6a562", "M-16-2l9-3 6 5 9-2 8 5M-1 0l-2 7M8-2l3-7", 2)] },
];

export const spentArrows: Prop = () => [
  {
    layers: [
      flat(SHADE, oval(0, 0, 9, 2.5)),
      line(WOOD, "M-4 0-9-15M4 1 8-12", 2),
      line(PAPER, "M-8-12-9-16M7-9l1-4", 4),
    ],
  },
];

export const lostShield: Prop = () => [
  {
    layers: [flat("#c79a5e", oval(0, -3, 11, 6)), line("#ad7f48", `${oval(0, -3, 7, 3.5)}M3-9 1-3l4 5`, 1.5)],
  },
];
