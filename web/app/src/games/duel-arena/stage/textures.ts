import { flat, line, oval } from "../art/drawing";
import { at, type Brush, noise, paint, pill, TILE } from "./brush";

const REPEAT = 8;
const SHARPNESS = 3;

type Tiler = (brush: Brush, chance: number, even: boolean) => void;

function texture(target: Brush, base: string, tile: Tiler): CanvasPattern | string {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = REPEAT * TILE * SHARPNESS;
  const brush = canvas.getContext("2d");
  if (!brush) return base;
  brush.fillStyle = base;
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.scale(SHARPNESS, SHARPNESS);
  brush.lineCap = "round";
  for (let x = 0; x < REPEAT; x++) {
    for (let y = 0; y < REPEAT; y++) {
      at(brush, { x: x * TILE, y: y * TILE }, () => tile(brush, noise(x + 1, y + 1), (x + y) % 2 === 0));
    }
  }
  const pattern = target.createPattern(canvas, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(1 / SHARPNESS));
  return pattern ?? base;
}

/** Puts a mark on some of the tiles, each in a place of its own. */
const marks =
  (colour: string, d: string, share: number): Tiler =>
  (brush, chance) => {
    const spot = { x: 8 + ((chance * 970) % 14), y: 8 + ((chance * 530) % 16) };
    if (chance < share) paint(brush, [{ layers: [line(colour, d, 1.6)], ...spot }]);
  };

const slab = (brush: Brush, colour: string) => {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.roundRect(0.8, 0.8, TILE - 1.6, TILE - 1.6, 3);
  brush.fill();
  pill(brush, "#ffffff40", 3, 2, TILE - 6, 1.6);
};

/** The fills of each kind of ground. The public world is a desert, and a private one a meadow. */
export function textures(target: Brush, isPrivate: boolean) {
  const [pavingHue, pavingSaturation, mortar] = isPrivate ? [250, 40, "#aaa0cc"] : [36, 58, "#d3b88c"];
  return {
    sea: texture(target, "#4cb3cf", marks("#a5e3ee", "M-7 0q3.5 4 7 0 3.5 4 7 0", 0.3)),
    terrain: isPrivate
      ? texture(target, "#a5d585", marks("#7fb968", "M-3 0-4-4M0 0v-5M3 0l1-4", 0.4))
      : texture(target, "#ebc783", marks("#d6ad66", "M-7 0q7-4 14 0M-2 4h5", 0.4)),
    lawn: texture(target, "#7cc46c", marks("#5aa85a", "M-3 0-4-4M0 0v-5M3 0l1-4", 0.7)),
    ward: texture(target, "#b5d6cd", (brush, _, even) => slab(brush, even ? "#f1f7ef" : "#cfe9df")),
    paving: texture(target, mortar, (brush, chance) => {
      slab(brush, `hsl(${pavingHue + chance * 6} ${pavingSaturation}% ${80 + chance * 5}%)`);
      marks(mortar, "M-5-3l4 2 1 4 4 1", 0.12)(brush, chance, false);
    }),
    sand: texture(target, "#f2cd8b", (brush, chance, even) => {
      const grit = flat("#dcae68", oval(0, 0, 1.3) + oval(6, 3, 0.9) + oval(-3, 6, 0.8));
      if (even) paint(brush, [{ layers: [flat("#efc782", "M0 0h32v32H0z")] }]);
      paint(brush, [{ layers: [grit], x: 6 + chance * 18, y: 4 + ((chance * 730) % 20) }]);
    }),
  };
}

export type Textures = ReturnType<typeof textures>;
