import type { Outcome } from "@umpire/client";
import type { Blow, Height } from "../../generated/link-fight";
import { MARKS } from "./marks";
import { POSES, type Pose, sheet } from "./Sprite";

/** With neither, the fighters stand ready. */
export interface Scene {
  blow: Blow | undefined;
  outcome: Outcome | null | undefined;
}

type Pen = CanvasRenderingContext2D;

/** Lengths are in units of which a sprite's cell has 240, from the top centre. */
const CELL = 240;
const SHARPNESS = 3;
export const CANVAS = { width: 440 * SHARPNESS, height: CELL * SHARPNESS };
const LEVELS: Record<Height, number> = { high: 78, mid: 136, low: 194 };
/** Where a cell's back edge is, for a fighter on the left. */
const HOME = -190;
const LUNGE = 36;

export const IMPACT_MS = 350;
const SETTLE_MS = 300;

const sprites = Object.assign(new Image(), { src: sheet });

/** Plays a scene up to a last picture that tells it all. Gives a function that stops it. */
export function animate(pen: Pen, scene: Scene): () => void {
  const skipped = matchMedia("(prefers-reduced-motion: reduce)").matches ? IMPACT_MS + SETTLE_MS : 0;
  const start = performance.now() - skipped;
  let request = 0;
  const frame = () => {
    const ms = performance.now() - start;
    if (sprites.naturalWidth > 0) draw(pen, scene, ms);
    if (ms < IMPACT_MS + SETTLE_MS || !sprites.complete) request = requestAnimationFrame(frame);
  };
  frame();
  return () => cancelAnimationFrame(request);
}

function draw(pen: Pen, { blow, outcome }: Scene, ms: number): void {
  pen.resetTransform();
  pen.clearRect(0, 0, CANVAS.width, CANVAS.height);
  if (blow && !outcome) {
    exchange(pen, blow, ms);
    return;
  }
  for (const seat of [0, 1]) {
    const pose = restingPose(seat, outcome);
    face(pen, seat);
    fighter(pen, seat, pose, HOME);
  }
}

function restingPose(seat: number, outcome: Scene["outcome"]): Pose {
  if (!outcome?.winners.length) return "ready";
  if (outcome.winners.includes(seat)) return "cheer";
  return outcome.reason === "knockout" ? "down" : "hurt";
}

/** The defender commits to a block, the attacker draws back and lunges, and the blow lands or not. */
function exchange(pen: Pen, { attacker, attack, block, hit }: Blow, ms: number): void {
  const defender = 1 - attacker;
  const landed = ms >= IMPACT_MS;
  const run = Math.min(1, ms / IMPACT_MS);
  const settled = 1 - (1 - Math.max(0, Math.min(1, (ms - IMPACT_MS) / SETTLE_MS))) ** 3;

  const lunge = LUNGE * run ** 2 * (3 * run - 2);

  face(pen, defender);
  fighter(pen, defender, landed && hit ? "hurt" : `block-${block}`, HOME + (hit ? 14 * run : -5 * settled));
  face(pen, attacker);
  fighter(pen, attacker, run > 0.7 ? `attack-${attack}` : "ready", HOME + (hit ? lunge : lunge / 5));
  mark(pen, MARKS.blocks, 42, block, hit ? 36 : 36 + 30 * settled, "#8ff0ff");
  if (landed && hit) mark(pen, MARKS.attacks, 74, attack, 30 + 46 * settled, "#ffc53d");
}

/** From here on, x grows in the direction that this seat faces. */
function face(pen: Pen, seat: number): void {
  pen.setTransform(seat === 0 ? SHARPNESS : -SHARPNESS, 0, 0, SHARPNESS, CANVAS.width / 2, 0);
}

function fighter(pen: Pen, seat: number, pose: Pose, x: number): void {
  pen.fillStyle = "#0003";
  pen.beginPath();
  pen.ellipse(x + 96, 226, 62, 9, 0, 0, 2 * Math.PI);
  pen.fill();
  const size = sprites.naturalWidth / POSES.length;
  pen.drawImage(sprites, POSES.indexOf(pose) * size, seat * size, size, size, x, 0, CELL, CELL);
}

function mark(pen: Pen, path: string, x: number, height: Height, size: number, colour: string): void {
  const shape = new Path2D(path);
  pen.save();
  pen.transform(size / 512, 0, 0, size / 512, x - size / 2, LEVELS[height] - size / 2);
  pen.fillStyle = colour;
  pen.strokeStyle = "#221b3a";
  pen.lineWidth = (3 * 512) / size;
  pen.lineJoin = "round";
  pen.fill(shape);
  pen.stroke(shape);
  pen.restore();
}
