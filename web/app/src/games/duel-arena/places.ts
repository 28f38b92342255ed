import type { Area, Bout, Duellist, Layout, Tile, View } from "../../generated/duel-arena";

export const TICK_MS = 600;

/** Standing this near an arena's floor is standing at its wall. */
const AT_THE_WALL = 2;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const distance = (a: Tile, b: Tile): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z));

export const centre = ({ x, z, width, depth }: Area): Tile => ({
  x: x + Math.floor(width / 2),
  z: z + Math.floor(depth / 2),
});

/** The tile of an area that is nearest to another. */
export const nearest = (area: Area, { x, z }: Tile): Tile => ({
  x: clamp(x, area.x, area.x + area.width - 1),
  z: clamp(z, area.z, area.z + area.depth - 1),
});

export const contains = (area: Area, tile: Tile): boolean => distance(nearest(area, tile), tile) === 0;

export const grown = ({ x, z, width, depth }: Area, by: number): Area => ({
  x: x - by,
  z: z - by,
  width: width + 2 * by,
  depth: depth + 2 * by,
});

/** Where the way from the lobby meets the wall of the first arena, which is the first to be used. */
export function gate({ arenas, lobby }: Layout): Tile {
  const floor = arenas[0]?.floor ?? lobby;
  return nearest(grown(floor, 2), { x: centre(floor).x + 2, z: centre(lobby).z });
}

/** The position in the layout of the arena at whose wall a tile lies, or -1. */
export const arenaBeside = (tile: Tile, { arenas }: Layout): number =>
  arenas.findIndex(({ floor }) => contains(grown(floor, AT_THE_WALL), tile));

/** Players find themselves on the left. */
export const leftToRight = ({ fighters }: Bout, you: number | null): Duellist[] =>
  fighters[1]?.seat === you ? fighters.toReversed() : fighters;

/** The fight on show: the viewer's own, the one at whose wall they stand, or a spectator's pick. */
export function boutInFocus({ me, duel, fights }: View, layout: Layout, picked?: string): Bout | undefined {
  if (!me) return fights.find((bout) => bout.duel === picked) ?? fights[0];
  if (duel) return fights.find((bout) => bout.duel === duel.id);
  return me.destination ? undefined : fights.find(({ arena }) => arena === arenaBeside(me, layout));
}
