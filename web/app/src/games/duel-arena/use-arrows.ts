import { useRef } from "preact/hooks";
import { useKeys } from "../kit";
import { grown, nearest } from "./places";
import type { World } from "./world";

/** A held key aims no further ahead than this, so that letting go stops soon after. */
const LEAD = 3;
/** A held key repeats far faster than anyone walks. */
const REPEAT_MS = 120;

/** The arrow keys walk, a tile for each press. */
export function useArrows({ view: { me }, layout, walk }: World, enabled: boolean): void {
  const pressedAt = useRef(-Infinity);
  const step = (east: number, south: number) => () => {
    if (!me || performance.now() - pressedAt.current < REPEAT_MS) return;
    pressedAt.current = performance.now();
    const { x, z } = me.destination ?? me;
    const ahead = nearest(grown({ x: me.x, z: me.z, width: 1, depth: 1 }, LEAD), {
      x: x + east,
      z: z + south,
    });
    walk(nearest(layout.bounds, ahead));
  };
  useKeys(
    enabled
      ? { ArrowLeft: step(-1, 0), ArrowRight: step(1, 0), ArrowUp: step(0, -1), ArrowDown: step(0, 1) }
      : {},
  );
}
