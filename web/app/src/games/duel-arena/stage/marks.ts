import { cord, GOLD, line } from "../art/drawing";
import type { World } from "../world";
import { type Brush, type Point, paint, pathOf } from "./brush";
import { feet } from "./cast";
import { outline } from "./ground";

const CROSS = cord(GOLD, "M-6-4 6 4M6-4-6 4", 2.5);

/** Where the viewer is going and, from the `place` of their feet, how far their bow or spell reaches. */
export function drawMarks(
  brush: Brush,
  { view: { me, duel }, layout }: World,
  place: Point | undefined,
): void {
  if (me?.destination) paint(brush, [{ layers: CROSS, ...feet(me.destination) }]);
  const floor = layout.arenas[duel?.arena ?? -1]?.floor;
  if (!me || !place || !floor || me.offence.range < 2) return;
  const { range } = me.offence;
  const reach = outline({ x: -range - 0.5, z: -range - 0.75, width: 2 * range + 1, depth: 2 * range + 1 });
  brush.save();
  brush.clip(pathOf(outline(floor)));
  brush.setLineDash([10, 12]);
  paint(brush, [{ layers: [line("#fffdf7c0", reach, 3)], ...place }]);
  brush.restore();
}
