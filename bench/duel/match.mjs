// One match as the load generator plays it, every result checked against the rules.
import {
  ACTIONS,
  DAMAGE,
  DEFAULT_ACTION,
  isAvailable,
  newDuel,
  pick,
  resolve,
  START_HP,
} from "../games/duel.mjs";
import { fail } from "../lib/process.mjs";

const HP_BUDGET_PER_ROUND = 3.5; // so that no knock-out comes before round 29
const random = (n) => Math.floor(Math.random() * n);

/** Random legal picks, or both defend if those would end the match early. */
function choose(duel) {
  const actions = [ACTIONS[random(3)], ACTIONS[random(3)]];
  const least = START_HP - HP_BUDGET_PER_ROUND * duel.round;
  const fits = (mine, seat) =>
    isAvailable(duel, seat, mine) && duel.hp[seat] - DAMAGE[mine][actions[1 - seat]] >= least;
  return actions.every(fits) ? actions : [DEFAULT_ACTION, DEFAULT_ACTION];
}

export class Match {
  duel = newDuel();
  playing = false; // between a round's first pick and its result
  secondPickAt = 0;
  /** Called when both players have seen the lock-in. */
  onLocked = null;
  /** Called when both players have the result and, in the last round, the ending. */
  onRound = null;
  #link;
  #actions;
  #first;
  #expected = null;
  #lockIns = 0;
  #awaited = 0;

  static async open({ duel, port }) {
    const match = new Match();
    match.#link = await duel.open(port, {
      lockIn() {
        if (++match.#lockIns === 2) match.onLocked?.();
      },
      result(seat, round, hp0, hp1) {
        const want = match.#expected ?? match.#expect();
        if (round !== want.round || hp0 !== want.hp[0] || hp1 !== want.hp[1]) {
          return fail(
            new Error(`seat ${seat} got round ${round}, HP ${hp0}/${hp1}; expected ${JSON.stringify(want)}`),
          );
        }
        match.#arrived();
      },
      end(_seat, winner) {
        if (winner !== match.duel.winner)
          return fail(new Error(`winner ${winner}; expected ${match.duel.winner}`));
        match.#arrived();
      },
    });
    return match;
  }

  get over() {
    return this.duel.winner !== null;
  }

  pickFirst() {
    this.playing = true;
    this.#actions = choose(this.duel);
    this.#first = random(2);
    this.#pick(this.#first);
  }

  pickSecond() {
    this.secondPickAt = performance.now();
    this.#pick(1 - this.#first);
  }

  /** Plays back to back until `rounds` are done or the match is over. */
  play(rounds, onEach) {
    return new Promise((done) => {
      this.onLocked = () => this.pickSecond();
      this.onRound = () => {
        onEach?.();
        if (--rounds > 0 && !this.over) return this.pickFirst();
        this.onLocked = this.onRound = null;
        done();
      };
      this.pickFirst();
    });
  }

  close() {
    this.#link.close();
  }

  #pick(seat) {
    pick(this.duel, seat, this.#actions[seat]);
    this.#link.pick(seat, this.#actions[seat]);
  }

  #expect() {
    this.#expected = resolve(this.duel);
    this.#awaited = this.over ? 4 : 2;
    return this.#expected;
  }

  #arrived() {
    if (--this.#awaited > 0) return;
    if (this.playing && this.#lockIns !== 2)
      return fail(new Error(`${this.#lockIns} lock-in messages; expected 2`));
    this.#expected = null;
    this.#lockIns = 0;
    this.playing = false;
    this.onRound?.();
  }
}
