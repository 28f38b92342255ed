import type { Avatar, Bout, Tile, View } from "../../../generated/duel-arena";
import { clamp, TICK_MS } from "../places";
import { type Point, TILE } from "./brush";

/** A little over a tick, so that a late frame doesn't make a runner stutter. */
const STEP_MS = TICK_MS + 50;
/** Nobody runs further between two frames; they were put there. */
const LEAP = 6 * TILE;

/** Those who share a tile stand this far from its middle, so that each shows. */
const NUDGES = [0, 22, -22];

/** Where someone on a tile has their feet. */
export const feet = ({ x, z }: Tile): Point => ({ x: (x + 0.5) * TILE, y: (z + 0.75) * TILE });

/** A player on the canvas, who glides from each tile that the server names to the next. */
export class Actor {
  facing = 1;
  bout: Bout | undefined;
  swungAt = -Infinity;
  hurtAt = -Infinity;
  fellAt = -Infinity;
  private from: Point;
  private to: Point;
  private leftAt = -Infinity;

  constructor(public avatar: Avatar) {
    this.from = this.to = feet(avatar);
  }

  place(now: number): Point {
    const done = clamp((now - this.leftAt) / STEP_MS, 0, 1);
    const { from, to } = this;
    return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
  }

  isWalking(now: number): boolean {
    return now < this.leftAt + STEP_MS;
  }

  follow(avatar: Avatar, foe: Avatar | undefined, nudge: number, now: number): void {
    if (avatar.hp === 0 && this.avatar.hp > 0) this.fellAt = now;
    const heading = Math.sign(avatar.x - this.avatar.x);
    this.avatar = avatar;
    const here = this.place(now);
    const to = feet(avatar);
    if (!foe) to.x += nudge;
    if (foe) {
      // Fighters stand a little apart, so that neither hides the other.
      this.facing = Math.sign(foe.x - avatar.x || foe.seat - avatar.seat);
      to.x -= this.facing * (foe.x === avatar.x ? 21 : 9);
    }
    if (to.x === this.to.x && to.y === this.to.y) return;
    if (!foe && heading !== 0) this.facing = heading;
    const leapt = Math.hypot(to.x - here.x, to.y - here.y) > LEAP;
    [this.from, this.to, this.leftAt] = [here, to, leapt ? -Infinity : now];
  }
}

/** The actors of a view, by seat. Those already on stage go on from where they are. */
export function recast(before: Map<number, Actor>, view: View, now: number): Map<number, Actor> {
  const crowds = new Map<string, number>();
  return new Map(
    view.players.map((avatar) => {
      const actor = before.get(avatar.seat) ?? new Actor(avatar);
      actor.bout = view.fights.find(({ fighters }) => fighters.some(({ seat }) => seat === avatar.seat));
      const rival = actor.bout?.fighters.find(({ seat }) => seat !== avatar.seat);
      const earlier = crowds.get(`${avatar.x} ${avatar.z}`) ?? 0;
      crowds.set(`${avatar.x} ${avatar.z}`, earlier + 1);
      const foe = rival && view.players.find(({ seat }) => seat === rival.seat);
      actor.follow(avatar, foe, NUDGES[earlier % NUDGES.length] ?? 0, now);
      return [avatar.seat, actor];
    }),
  );
}
