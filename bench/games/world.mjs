// Walking in Duel Arena's open lobby. Each tick, each player is sent seat, x, z and health of all who are near.
export const LOBBY = { x: 75, z: 45, width: 60, depth: 30 };
export const TICK_MS = 600;
const SIGHT = 24,
  TILES_A_TICK = 2;

const towards = (from, to) => from + Math.max(-TILES_A_TICK, Math.min(TILES_A_TICK, to - from));

export class World {
  players = [];
  timer = setInterval(() => this.tick(), TICK_MS);

  constructor(out) {
    this.out = out;
  }

  join(seat) {
    this.players[seat] = { seat, x: 105, z: 60, hp: 99, goal: { x: 105, z: 60 } };
  }

  play(seat, { x, z }) {
    this.players[seat].goal = { x, z };
  }

  end() {
    clearInterval(this.timer);
  }

  tick() {
    for (const player of this.players) {
      player.x = towards(player.x, player.goal.x);
      player.z = towards(player.z, player.goal.z);
    }
    for (const viewer of this.players) {
      const near = [];
      for (const { seat, x, z, hp } of this.players) {
        if (Math.abs(x - viewer.x) <= SIGHT && Math.abs(z - viewer.z) <= SIGHT) near.push(seat, x, z, hp);
      }
      this.out.to(viewer.seat, near);
    }
  }
}
