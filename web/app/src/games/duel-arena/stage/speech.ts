import { INK, PAPER, shape } from "../art/drawing";
import { at, type Brush, type Point, paint, setFont } from "./brush";

const MAX_LINE_COUNT = 3;
const MAX_WIDTH_EM = 11;

/**
 * Breaks `text` at spaces, or inside a word that is too wide, into lines for which `fits` is true.
 * After `MAX_LINE_COUNT` lines it is truncated with an ellipsis.
 */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (line && !fits(line + segment)) {
      if (lines.length === MAX_LINE_COUNT - 1) return [...lines, `${line.trimEnd()}…`];
      const breakIndex = segment === " " ? line.length : line.lastIndexOf(" ") + 1 || line.length;
      lines.push(line.slice(0, breakIndex).trimEnd());
      line = line.slice(breakIndex);
    }
    line = (line + segment).trimStart();
  }
  return [...lines, line];
}

/** Draws a bubble whose tail ends at `tip`, shifted sideways to stay between `minX` and `maxX`. */
export function drawSpeech(
  brush: Brush,
  text: string,
  tip: Point,
  fontSize: number,
  [minX, maxX]: [number, number],
): void {
  setFont(brush, fontSize);
  const measureWidth = (line: string) => brush.measureText(line).width;
  const lines = wrapText(text, (line) => measureWidth(line) <= MAX_WIDTH_EM * fontSize);
  const width = Math.max(fontSize, ...lines.map(measureWidth)) + 1.2 * fontSize;
  const lineHeight = 1.2 * fontSize;
  const height = lines.length * lineHeight + 0.6 * fontSize;
  const left = Math.max(minX, Math.min(maxX - width, tip.x - width / 2));
  const top = tip.y - height - 0.5 * fontSize;
  brush.save();
  brush.beginPath();
  brush.roundRect(left, top, width, height, 0.6 * fontSize);
  brush.fillStyle = PAPER;
  brush.strokeStyle = INK;
  brush.lineWidth = fontSize / 8;
  brush.fill();
  brush.stroke();
  brush.fillStyle = INK;
  lines.forEach((line, index) => {
    brush.fillText(line, left + width / 2, top + 0.35 * fontSize + (index + 0.5) * lineHeight);
  });
  brush.restore();
  at(brush, tip, () => {
    brush.scale(fontSize / 12, fontSize / 12);
    paint(brush, [{ layers: [shape(PAPER, "M-5-6 0 0 5-6")] }]);
    brush.fillRect(-4, -7.5, 8, 2);
  });
}
