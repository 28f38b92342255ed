import { INK, PAPER, type Part } from "../art/drawing";

export type Brush = CanvasRenderingContext2D;

/** The canvas draws in units of which a tile has this many. */
export const TILE = 32;

export interface Point {
  x: number;
  y: number;
}

const paths = new Map<string, Path2D>();

export function pathOf(d: string): Path2D {
  const path = paths.get(d) ?? new Path2D(d);
  paths.set(d, path);
  return path;
}

/** Runs `draw` with the origin moved, and puts all settings back. */
export function at(brush: Brush, { x, y }: Point, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  draw();
  brush.restore();
}

export function paint(brush: Brush, parts: Part[]): void {
  for (const { layers, x = 0, y = 0, turn = 0 } of parts) {
    at(brush, { x, y }, () => {
      brush.rotate((turn * Math.PI) / 180);
      for (const { d, fill, stroke, width = 1 } of layers) {
        if (fill) {
          brush.fillStyle = fill;
          brush.fill(pathOf(d));
        }
        if (stroke) {
          brush.strokeStyle = stroke;
          brush.lineWidth = width;
          brush.stroke(pathOf(d));
        }
      }
    });
  }
}

export function pill(brush: Brush, fill: string, x: number, y: number, width: number, height: number): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, height / 2.5);
  brush.fillStyle = fill;
  brush.fill();
}

export function setFont(brush: Brush, size: number): void {
  brush.font = `900 ${size}px "Nunito Variable", system-ui, sans-serif`;
  brush.textAlign = "center";
  brush.textBaseline = "middle";
}

/** Outlined words, centred on the origin. */
export function write(brush: Brush, text: string, size: number, colour = PAPER): void {
  setFont(brush, size);
  brush.strokeStyle = INK;
  brush.lineWidth = size / 3.5;
  brush.strokeText(text, 0, 0);
  brush.fillStyle = colour;
  brush.fillText(text, 0, 0);
}

/** A number from 0 to 1 that is always the same for a place, so that scenery stays put. */
export function noise(x: number, y: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;
}
