/** Pictures are lists of SVG paths, so that the canvas and the page draw the same ones. */

export const INK = "#221b3a";
export const PAPER = "#fffdf7";
export const GOLD = "#ffc53d";
export const WOOD = "#8a5a33";
export const SHINE = "#ffffff70";
export const SHADE = "#221b3a30";

export interface Layer {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

/** Layers that move together: shifted, then turned by degrees. */
export interface Part {
  layers: Layer[];
  x?: number;
  y?: number;
  turn?: number;
}

export const shape = (fill: string, d: string): Layer => ({ d, fill, stroke: INK, width: 1.5 });
export const flat = (fill: string, d: string): Layer => ({ d, fill });
export const line = (stroke: string, d: string, width = 1.5): Layer => ({ d, stroke, width });
export const cord = (colour: string, d: string, width: number): Layer[] => [
  line(INK, d, width + 3),
  line(colour, d, width),
];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
