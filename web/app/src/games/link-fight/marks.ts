/** The signs of a strike and a block, in a square of 512, for the grid, the scorecard and the canvas. */
export const MARKS = {
  attacks:
    "M256 12l46 128 116-68-46 128 132 24-120 64 90 102-134-26 4 136-88-104-88 104 4-136-134 26 90-102L8 224l132-24L94 72l116 68z",
  blocks: "M256 24q104 70 200 70 22 290-200 400Q34 384 56 94q96 0 200-70z",
};
