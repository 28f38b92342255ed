import type { Blow, Bout } from "../../../generated/duel-arena";
import { cord, flat, GOLD, line, oval, PAPER, shape } from "../art/drawing";
import { SPELLS } from "../glyphs";
import { TICK_MS } from "../places";
import { at, type Brush, paint, write } from "./brush";
import type { Actor } from "./cast";

const SPLAT_MS = 1_100;
const CHEST = 22;
const BURST = "M0-13l4 5 7-3-1 7 5 4-6 3 2 8-8-3-3 5-3-5-8 3 2-8-6-3 5-4-1-7 7 3z";
const SHIELD = "M0-11l10 3C10 2 6 9 0 12-6 9-10 2-10-8z";
const HEART = "M0 12C-22-2-9-18 0-8 9-18 22-2 0 12z";
const ARROW = [
  line("#ffffff90", "M-34 0h16", 2),
  ...cord("#d9a066", "M-14 0H8", 1.5),
  shape(PAPER, "M7-4l9 4-9 4z"),
  shape("#ff7a6b", "M-17-4h5l4 4-4 4h-5l2-4z"),
];

interface Effect {
  start: number;
  ms: number;
  /** `done` runs from 0 to 1, and `now` is the time by which actors are placed. `boost` keeps a splat readable from afar. */
  draw(brush: Brush, done: number, now: number, boost: number): void;
}

function missile(blow: Blow, from: Actor, to: Actor): Effect["draw"] {
  const colour = blow.spell && SPELLS[blow.spell].colour;
  const layers = colour
    ? [
        flat(`${colour}70`, "M2-9Q-14-7-34 0-14 7 2 9z"),
        shape(colour, oval(0, 0, 7)),
        flat(PAPER, oval(1, 0, 3.5)),
      ]
    : ARROW;
  return (brush, done, now) => {
    const [a, b] = [from.place(now), to.place(now)];
    const arc = Math.hypot(b.x - a.x, b.y - a.y) * (colour ? 0.1 : 0.5);
    const x = a.x + (b.x - a.x) * done;
    const y = a.y + (b.y - a.y) * done - CHEST - arc * done * (1 - done);
    const turn = (Math.atan2(b.y - a.y - arc * (1 - 2 * done), b.x - a.x) * 180) / Math.PI;
    paint(brush, [{ layers, x, y, turn }]);
  };
}

function splat(on: Actor, text: string, colour: string, d: string, lift: number): Effect["draw"] {
  return (brush, done, now, boost) => {
    const { x, y } = on.place(now);
    at(brush, { x: x - on.facing * 21 * boost, y: y - CHEST - (lift + done * 10) * boost }, () => {
      const size = boost * (1 + Math.max(0, 0.12 - done) * 6);
      brush.scale(size, size);
      brush.globalAlpha = Math.min(1, (1 - done) * 6);
      paint(brush, [{ layers: [shape(colour, d)] }]);
      write(brush, text, 12);
    });
  };
}

function slash(blow: Blow, from: Actor): Effect["draw"] {
  const arc = blow.special ? line(GOLD, "M14-52Q56-26 20 2", 7) : line(PAPER, "M16-42Q42-24 22-4", 4);
  return (brush, done, now) =>
    at(brush, from.place(now), () => {
      brush.scale(from.facing, 1);
      brush.globalAlpha = 1 - done;
      paint(brush, [{ layers: [arc], x: done * 6 }]);
    });
}

/** Turns the blows that views list into swings, missiles and splats, each once. */
export class Effects {
  private running: Effect[] = [];
  private shown = new Set<string>();
  private health = new Map<number, number>();

  follow(fights: Bout[], cast: Map<number, Actor>, now: number): void {
    const [before, healthBefore] = [this.shown, this.health];
    [this.shown, this.health] = [new Set(), new Map()];
    const isNew = (key: string) => this.shown.add(key) && !before.has(key);
    const start = (ms: number, draw: Effect["draw"]) => this.running.push({ start: now, ms, draw });
    this.running = this.running.filter(({ start, ms }) => now < start + ms);

    for (const { duel, tick, fighters, blows } of fights) {
      const actors = fighters.map(({ seat }) => cast.get(seat));
      const taken = new Map<Actor, number>();
      for (const blow of blows) {
        const [from, to] = [actors[blow.side], actors[1 - blow.side]];
        if (!from || !to) continue;
        if (isNew(`${duel} ${blow.id} thrown`)) {
          from.swungAt = now;
          if (blow.style === "melee") start(320, slash(blow, from));
          else start((blow.lands - tick) * TICK_MS, missile(blow, from, to));
        }
        if (blow.damage == null || !isNew(`${duel} ${blow.id} landed`)) continue;
        const earlier = taken.get(to) ?? 0;
        const [colour, d] =
          blow.damage === 0 ? ["#3d7fe0", SHIELD] : [blow.special ? "#f08a1c" : "#dc2f35", BURST];
        start(SPLAT_MS, splat(to, String(blow.damage), colour, d, earlier * 20));
        taken.set(to, earlier + 1);
        if (blow.damage > 0) to.hurtAt = now;
      }
      for (const { seat, hp } of fighters) {
        const [actor, gain] = [cast.get(seat), hp - (healthBefore.get(seat) ?? hp)];
        if (actor && gain > 0) start(SPLAT_MS, splat(actor, `+${gain}`, "#2fa866", HEART, 22));
        this.health.set(seat, hp);
      }
    }
  }

  /** When `still`, each effect is one picture for as long as it lasts. */
  draw(brush: Brush, clock: number, now: number, still: boolean, boost: number): void {
    for (const { start, ms, draw } of this.running) {
      if (clock < start + ms) draw(brush, still ? 0.5 : Math.max(0, clock - start) / ms, now, boost);
    }
  }
}
