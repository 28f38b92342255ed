/** A seat's position, with each coordinate from 0 (left or top edge) to 1 (right or bottom edge). */
export interface Position {
  x: number;
  y: number;
}

export type Orientation = "portrait" | "landscape";

interface RingLayout {
  /** By player count: the seats in the top row, and in each side column. The bottom row has the rest. */
  seatCounts: Record<number, [top: number, side: number]>;
  /** By the number of seats in a row: the horizontal distance between them. */
  spacings: Record<number, number>;
}

const LAYOUTS: Record<Orientation, RingLayout> = {
  portrait: {
    seatCounts: { 5: [1, 1], 6: [1, 2], 7: [1, 2], 8: [2, 2], 9: [2, 2], 10: [2, 3], 11: [2, 3], 12: [3, 3] },
    spacings: { 2: 0.52, 3: 0.36 },
  },
  landscape: {
    seatCounts: { 5: [1, 1], 6: [2, 1], 7: [2, 1], 8: [3, 1], 9: [2, 2], 10: [3, 2], 11: [3, 2], 12: [4, 2] },
    spacings: { 2: 0.46, 3: 0.32, 4: 0.25 },
  },
};

/** Returns the positions of `playerCount` seats, clockwise from the top row, in the order of leaders. */
export function computeRingPositions(playerCount: number, orientation: Orientation): Position[] {
  const { seatCounts, spacings } = LAYOUTS[orientation];
  const counts = seatCounts[playerCount];
  if (!counts) throw new RangeError(`playerCount must be from 5 to 12, but is ${playerCount}`);
  const [topCount, sideCount] = counts;
  const createRow = (length: number, y: number) =>
    Array.from({ length }, (_, i) => ({ x: 0.5 + (i - (length - 1) / 2) * (spacings[length] ?? 0), y }));
  // Five seats form a pentagon, whose side vertices are above the middle.
  const offset = playerCount === 5 ? -0.1 : 0;
  const createColumn = (x: number) =>
    Array.from({ length: sideCount }, (_, i) => ({ x, y: (i + 1) / (sideCount + 1) + offset }));
  return [
    ...createRow(topCount, 0),
    ...createColumn(1),
    ...createRow(playerCount - topCount - 2 * sideCount, 1).toReversed(),
    ...createColumn(0).toReversed(),
  ];
}
