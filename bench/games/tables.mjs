// The peers' games of many players. Each is given `{ all(data), to(seat, data) }`, and has `join`, `play` and `end`.
import { Resistance } from "./resistance.mjs";
import { World } from "./world.mjs";

/** Broadcasts that a seat has moved, as a duel does at a lock-in. */
class Audience {
  constructor(out) {
    this.out = out;
  }

  join() {}

  play(seat) {
    this.out.all(seat);
  }

  end() {}
}

export const TABLES = { resistance: Resistance, world: World, audience: Audience };
