import { flat, GOLD, INK, line, oval, PAPER, SHADE, shape } from "../art/drawing";
import { figure, type Look } from "../art/figure";
import { STYLES, styleOf } from "../glyphs";
import { clamp } from "../places";
import { FULL_HEALTH, healthColour } from "../ui/Meter";
import { at, type Brush, type Point, paint, pathOf, pill, setFont } from "./brush";
import type { Actor } from "./cast";

const SWING_MS = 380;
const OVERHEAD = 60;
const LABEL_COLOURS = { mine: GOLD, other: INK, bot: "#62b6ff", sign: "#e3b578" };
const BOT_ICON = [shape(PAPER, "M-5.5-3h11v8.5h-11z"), line(INK, "M0-3v-3.5M-2.2.4v1.4M2.2.4v1.4")];

/** A person in the pose of the moment. `ring` marks the viewer, or their opponent. */
export function drawActor(
  brush: Brush,
  actor: Actor,
  look: Look,
  now: number,
  scale: number,
  ring?: string,
): void {
  const pulse = (since: number, ms: number) => Math.sin(clamp((now - since) / ms, 0, 1) * Math.PI);
  const { hp, seat, busy } = actor.avatar;
  const stride = actor.isWalking(now) ? Math.sin(now / 70) : 0;
  const cheer = actor.bout?.winner === seat ? Math.abs(Math.sin(now / 180)) : 0;
  const swing = pulse(actor.swungAt, SWING_MS);
  const fallen = hp === 0 ? clamp((now - actor.fellAt) / 450, 0, 1) ** 2 : 0;
  at(brush, actor.place(now), () => {
    brush.scale(scale, scale);
    const mark = ring ? [line(INK, oval(0, 0, 16, 7), 4.5), line(ring, oval(0, 0, 16, 7), 2.5)] : [];
    paint(brush, [{ layers: [flat(SHADE, oval(0, 0, 13, 5)), ...mark] }]);
    if (busy === "away") brush.globalAlpha = 0.45;
    brush.scale(actor.facing, 1 + Math.sin(now / 420 + seat) * 0.015);
    brush.translate(swing * 7 - pulse(actor.hurtAt, 240) * 5, -Math.abs(stride) * 2 - cheer * 9 - fallen * 5);
    brush.rotate(fallen * -1.5);
    paint(brush, figure(look, { stride, swing: swing - cheer * 0.3 }));
  });
}

/** A fighter's health, and the prayer that protects them. */
export function drawVitals(brush: Brush, actor: Actor, now: number, scale: number): void {
  const fighter = actor.bout?.fighters.find(({ seat }) => seat === actor.avatar.seat);
  if (!fighter || fighter.hp === 0) return;
  at(brush, overhead(actor.place(now), scale), () => {
    brush.scale(scale, scale);
    pill(brush, INK, -16, -3.5, 32, 7);
    pill(brush, healthColour(fighter.hp), -14.5, -2, (29 * fighter.hp) / FULL_HEALTH, 4);
    if (!fighter.protection) return;
    paint(brush, [{ layers: [shape("#bfe6ff", oval(0, -16, 10))] }]);
    brush.translate(-7, -23);
    brush.scale(14 / 512, 14 / 512);
    brush.fillStyle = INK;
    brush.fill(pathOf(STYLES[styleOf(fighter.protection)]));
  });
}

export interface Label extends Point {
  text: string;
  tone: "mine" | "other" | "bot" | "sign";
}

export const overhead = ({ x, y }: Point, scale: number): Point => ({ x, y: y - OVERHEAD * scale });

/** Draws them in order, and leaves out any that would cover an earlier one. */
export function drawLabels(brush: Brush, labels: Label[], size: number): void {
  const drawn: (Point & { width: number })[] = [];
  const height = size * 1.55;
  setFont(brush, size);
  for (const { x, y, tone, text } of labels) {
    const iconWidth = tone === "bot" ? 1.4 * size : 0;
    const width = brush.measureText(text).width + size + iconWidth;
    const covers = (other: (typeof drawn)[number]) =>
      Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < height;
    if (drawn.some(covers)) continue;
    drawn.push({ x, y, width });
    pill(brush, INK, x - width / 2 - 1, y - height / 2 - 1, width + 2, height + 2);
    pill(brush, LABEL_COLOURS[tone], x - width / 2, y - height / 2, width, height);
    brush.fillStyle = tone === "other" ? PAPER : INK;
    brush.fillText(text, x + iconWidth / 2, y + size * 0.06);
    if (tone !== "bot") continue;
    at(brush, { x: x - width / 2 + size, y }, () => {
      brush.scale(size / 12, size / 12);
      paint(brush, [{ layers: BOT_ICON }]);
    });
  }
}
