import type { Area } from "../../../generated/duel-arena";
import { type Point, TILE } from "./brush";

/** Tiles across the shorter side, and the pixels of one that the largest screens stop at, by `rem`. */
const ACROSS = 11.5;
const LARGEST_TILE_REM = 2.9;
const FIGHT_ZOOM = 1.7;
/** The pixels to a unit of a fighter's figure, at a `rem` of 16, however far the camera zooms out. */
const MIN_FIGURE_ZOOM = 1;
/** The units that a figure needs, with its weapon, health bar and prayer. */
const FIGURE_WIDTH = 110;
const FIGURE_HEIGHT = 96;
/** In a fight the HUD covers this much of the top, and the guide of the bottom. */
const HUD_REM = 4.5;
const GUIDE_REM = 2.25;
const EASE_MS = 220;

export interface Viewport {
  width: number;
  height: number;
  rem: number;
}

/** Returns the largest zoom at which `span` units and one figure of `figureSize` units fit in `pixels`. */
function fitZoom(pixels: number, span: number, figureSize: number, minFigureZoom: number): number {
  const zoom = pixels / (span + figureSize);
  return zoom >= minFigureZoom ? zoom : Math.max(0.05, (pixels - figureSize * minFigureZoom) / span);
}

/** Which part of the world the canvas shows. */
export class Camera {
  x = 0;
  y = 0;
  /** Pixels to a unit. */
  zoom = 1;
  viewport: Viewport = { width: 1, height: 1, rem: 16 };
  private minFigureZoom = 0;

  /** How much larger than the ground figures are drawn, so that distant fighters stay readable. */
  get figureScale(): number {
    return Math.max(1, this.minFigureZoom / this.zoom);
  }

  /** Moves for `elapsedMs` towards a shot that holds all of `subjects`. */
  frame(subjects: Point[], fight: boolean, elapsedMs: number): void {
    const { width, height, rem } = this.viewport;
    const span = (values: number[]) => {
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, size: most - least };
    };
    const [across, down] = [span(subjects.map(({ x }) => x)), span(subjects.map(({ y }) => y))];
    const [top, bottom] = fight ? [Math.min(HUD_REM * rem, height / 3), GUIDE_REM * rem] : [0, 0];
    const usual =
      Math.min(Math.max(Math.min(width, height) / ACROSS, 1.8 * rem), LARGEST_TILE_REM * rem) / TILE;
    const freeHeight = height - top - bottom;
    this.minFigureZoom = fight ? Math.min(MIN_FIGURE_ZOOM * (rem / 16), freeHeight / 2.2 / FIGURE_HEIGHT) : 0;
    const zoom = Math.min(
      usual * (fight ? FIGHT_ZOOM : 1),
      fitZoom(width, across.size, FIGURE_WIDTH, this.minFigureZoom),
      fitZoom(freeHeight, down.size, FIGURE_HEIGHT, this.minFigureZoom),
    );
    const figureScale = Math.max(1, this.minFigureZoom / zoom);
    const [x, y] = [across.middle, down.middle - TILE * figureScale - (top - bottom) / 2 / zoom];
    const cut = Math.hypot(x - this.x, y - this.y) > 20 * TILE;
    const share = cut ? 1 : 1 - Math.exp(-elapsedMs / EASE_MS);
    this.x += (x - this.x) * share;
    this.y += (y - this.y) * share;
    this.zoom += (zoom - this.zoom) * share;
  }

  /** The place in the world under a pixel of the canvas. */
  under({ x, y }: Point): Point {
    const { width, height } = this.viewport;
    return { x: this.x + (x - width / 2) / this.zoom, y: this.y + (y - height / 2) / this.zoom };
  }

  /** Whether any of these tiles, or something tall on them, may be in the picture. */
  sees = ({ x, z, width, depth }: Area): boolean => {
    const near = (middle: number, size: number, eye: number, pixels: number) =>
      Math.abs(middle - eye / TILE) < size / 2 + pixels / 2 / this.zoom / TILE + 3;
    return (
      near(x + width / 2, width, this.x, this.viewport.width) &&
      near(z + depth / 2, depth, this.y, this.viewport.height)
    );
  };
}
