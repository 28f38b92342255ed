import { at, type Brush, type Point } from "./brush";

const DAYLIGHT = "rgb(255, 255, 255)";

export interface Lamp extends Point {
  reach: number;
}

/** Tints all that is drawn so far, but for a warm pool round each lamp. */
export function drawNight(brush: Brush, light: string, lamps: Lamp[]): void {
  if (light === DAYLIGHT) return;
  brush.save();
  brush.resetTransform();
  brush.globalCompositeOperation = "multiply";
  brush.fillStyle = light;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  brush.restore();

  const glow = brush.createRadialGradient(0, 0, 0.1, 0, 0, 1);
  glow.addColorStop(0, "#ffa94048");
  glow.addColorStop(1, "#ffa94000");
  for (const lamp of lamps) {
    at(brush, lamp, () => {
      brush.globalCompositeOperation = "lighter";
      brush.fillStyle = glow;
      brush.scale(lamp.reach, lamp.reach);
      brush.fillRect(-1, -1, 2, 2);
    });
  }
}
