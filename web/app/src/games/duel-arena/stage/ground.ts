import type { Area, Layout } from "../../../generated/duel-arena";
import { flat, GOLD, INK, line, oval, PAPER, SHADE, shape } from "../art/drawing";
import { WEAPONS } from "../art/weapons";
import { centre, gate, grown } from "../places";
import { at, type Brush, type Point, paint, pathOf, setFont, TILE } from "./brush";
import { lawns } from "./scenery";
import type { Textures } from "./textures";

const WALL_HEIGHT = 14;
const TEAL = "#3d9fa3";
const CLAY = "#c8604a";

export const outline = ({ x, z, width, depth }: Area) =>
  `M${x * TILE} ${z * TILE}h${width * TILE}v${depth * TILE}h${-width * TILE}z`;

function middle(area: Area): Point {
  const { x, z } = centre(area);
  return { x: (x + 0.5) * TILE, y: (z + 0.5) * TILE };
}

function floor(brush: Brush, area: Area, fill: CanvasPattern | string, edge: string, width: number): void {
  paint(brush, [{ layers: [line(edge, outline(area), width)] }]);
  brush.fillStyle = fill;
  brush.fill(pathOf(outline(area)));
}

/** Stone that stands on `d`, which may have a hole. */
function wall(brush: Brush, d: string): void {
  const path = pathOf(d);
  const course = (y: number, colour: string, outlined: boolean) =>
    at(brush, { x: 0, y }, () => {
      brush.fillStyle = colour;
      brush.fill(path, "evenodd");
      if (outlined) paint(brush, [{ layers: [line(INK, d)] }]);
    });
  course(7, SHADE, false);
  course(0, "#a44f43", true);
  course(-WALL_HEIGHT, "#e08a66", true);
}

function mosaic(brush: Brush): void {
  const ray = [flat(GOLD, "M-15-66 0-104l15 38z"), flat(PAPER, "M24-119l5-7 4 8-5 6z")];
  const sword = WEAPONS.greatsword("#dfe8ee");
  paint(brush, [
    {
      layers: [
        flat("#b99a6b", oval(0, 0, 138)),
        flat(CLAY, oval(0, 0, 134)),
        flat("#f6e6c4", oval(0, 0, 110)),
      ],
    },
    { layers: [flat("#7cc4bf", oval(0, 0, 106))] },
    ...Array.from({ length: 12 }, (_, i) => ({ layers: ray, turn: i * 30 })),
    { layers: [flat("#f6e6c4", oval(0, 0, 70)), line(CLAY, oval(0, 0, 62), 3)] },
  ]);
  brush.globalAlpha = 0.3;
  brush.scale(2.4, 2.4);
  paint(
    brush,
    [-1, 1].map((side) => ({ layers: sword, x: -7 * side, y: 7, turn: 45 * side })),
  );
}

function carpets(brush: Brush, layout: Layout): void {
  const [hub, ward, arenas] = [middle(layout.lobby), middle(layout.hospital), gate(layout)];
  const d = `M${ward.x} ${ward.y}V${hub.y}H${hub.x}V${(arenas.z - 0.5) * TILE}H${(arenas.x + 0.5) * TILE}`;
  paint(brush, [{ layers: [line("#933f47", d, 62), line(GOLD, d, 54), line(CLAY, d, 49)] }]);
  brush.setLineDash([0, TILE]);
  paint(brush, [{ layers: [line("#e08a66", d, 10)] }]);
  brush.setLineDash([]);
}

function arena(brush: Brush, area: Area, number: number, sand: Textures["sand"]): void {
  floor(brush, area, sand, INK, 1);
  at(brush, middle(area), () => {
    const ray = [flat("#c8604a38", "M-22-104 0-168l22 64z")];
    paint(brush, [
      {
        layers: [
          flat("#f8e0b080", oval(0, 0, 210)),
          line("#c8604a70", oval(0, 0, 96), 9),
          line("#3d9fa370", oval(0, 0, 210), 10),
        ],
      },
      ...Array.from({ length: 12 }, (_, i) => ({ layers: ray, turn: i * 30 })),
    ]);
    setFont(brush, 120);
    brush.fillStyle = "#c8604a30";
    brush.fillText(String(number), 0, 8);
  });
  wall(brush, outline(grown(area, 1)) + outline(area));
  at(brush, { x: 0, y: -WALL_HEIGHT }, () => {
    brush.lineCap = "butt";
    brush.lineJoin = "miter";
    brush.setLineDash([TILE - 6, 6]);
    paint(brush, [{ layers: [line("#f0ab82", outline(grown(area, 0.5)), 22)] }]);
  });
}

/** All that lies flat, and the walls. */
export function drawGround(
  brush: Brush,
  layout: Layout,
  fills: Textures,
  seen: (area: Area) => boolean,
): void {
  floor(brush, grown(layout.bounds, 60), fills.sea, TEAL, 1);
  floor(brush, grown(layout.bounds, 0.3), fills.terrain, "#c9f0f2", 18);
  floor(brush, layout.lobby, fills.paving, "#b99a6b", 10);
  for (const lawn of lawns(layout.lobby).filter(seen)) floor(brush, lawn, fills.lawn, "#b99a6b", 8);
  floor(brush, layout.hospital, fills.ward, TEAL, 10);
  carpets(brush, layout);
  at(brush, middle(layout.lobby), () => mosaic(brush));
  const cross = flat(PAPER, "M-10-32h20v22h22v20H10v22h-20V10h-22v-20h22z");
  paint(brush, [{ layers: [shape("#3fae8c", oval(0, 0, 50)), cross], ...middle(layout.hospital) }]);
  layout.arenas.forEach((each, i) => {
    if (seen(each.floor)) arena(brush, each.floor, i + 1, fills.sand);
  });
  for (const obstacle of layout.obstacles.filter(seen)) wall(brush, outline(obstacle));
}
