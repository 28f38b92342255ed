import type { Stack } from "../../../generated/duel-arena";

/**
 * Returns one row for each item, with its total in `stacks`. Each of `previousRows` keeps its index, with
 * quantity 0 if the item is gone, so that no row moves between the two taps of a double tap.
 */
export function mergeRows(previousRows: Stack[], stacks: Stack[]): Stack[] {
  const totals = new Map(previousRows.map(({ item }) => [item, 0]));
  for (const { item, quantity } of stacks) totals.set(item, (totals.get(item) ?? 0) + quantity);
  return Array.from(totals, ([item, quantity]) => ({ item, quantity }));
}
