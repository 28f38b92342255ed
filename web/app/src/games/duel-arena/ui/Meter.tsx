import "./meter.css";
import { Glyph } from "../../kit";

export const FULL_HEALTH = 99;

export const healthColour = (hp: number): string => (hp > 50 ? "#5fd896" : hp > 25 ? "#ffc53d" : "#ff7a6b");

interface MeterProps {
  label: string;
  value: number;
  most: number;
  colour: string;
  glyph?: string;
}

/** A bar with its number on it. What was just lost lingers, pale, for a moment. */
export function Meter({ label, value, most, colour, glyph }: MeterProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element can't hold the number and the trail
    <div
      class="world-meter"
      role="meter"
      title={label}
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={most}
      style={{ "--share": `${(100 * value) / most}%`, "--colour": colour }}
    >
      <b>
        {glyph && <Glyph path={glyph} />}
        {value}
      </b>
    </div>
  );
}
