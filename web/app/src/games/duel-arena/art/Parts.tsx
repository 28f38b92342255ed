import type { Part } from "./drawing";

/** A drawing, inside an SVG. */
export function Parts({ parts }: { parts: Part[] }) {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {parts.map(({ layers, x = 0, y = 0, turn = 0 }) => (
        <g transform={`translate(${x} ${y}) rotate(${turn})`}>
          {layers.map(({ d, fill = "none", stroke, width }) => (
            <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
          ))}
        </g>
      ))}
    </g>
  );
}
