// Arena Duel. Every peer plays by this file, and the load generator checks against it.

export const ACTIONS = ["attack", "defend", "special"];
export const START_HP = 100;
export const COOLDOWN_ROUNDS = 3;
export const MAX_ROUNDS = 30;
export const ROUND_MS = 5000;
export const DEFAULT_ACTION = "defend";
export const DRAW = 2;

// DAMAGE[mine][theirs] is what I take.
export const DAMAGE = {
  attack: { attack: 12, defend: 6, special: 30 },
  defend: { attack: 0, defend: 0, special: 10 },
  special: { attack: 18, defend: 0, special: 15 },
};

/** Plain data. `round` is the one being played; `winner` is null, a seat (0 or 1) or DRAW. */
export const newDuel = () => ({
  round: 1,
  hp: [START_HP, START_HP],
  cooldown: [0, 0],
  picks: [null, null],
  winner: null,
});

export const isAvailable = (duel, seat, action) =>
  ACTIONS.includes(action) && (action !== "special" || duel.cooldown[seat] === 0);

/** Locks in a pick. Returns false, changing nothing, if it is not allowed. */
export function pick(duel, seat, action) {
  if (duel.winner !== null || duel.picks[seat] !== null || !isAvailable(duel, seat, action)) return false;
  duel.picks[seat] = action;
  return true;
}

export const bothPicked = (duel) => duel.picks[0] !== null && duel.picks[1] !== null;

/** Ends the round, a silent player defending, and returns the public result. */
export function resolve(duel) {
  const actions = [duel.picks[0] ?? DEFAULT_ACTION, duel.picks[1] ?? DEFAULT_ACTION];
  const hp = actions.map((mine, seat) => Math.max(0, duel.hp[seat] - DAMAGE[mine][actions[1 - seat]]));
  const cooldown = actions.map((mine, seat) =>
    mine === "special" ? COOLDOWN_ROUNDS : Math.max(0, duel.cooldown[seat] - 1),
  );
  const round = duel.round;
  const over = hp[0] === 0 || hp[1] === 0 || round === MAX_ROUNDS;
  const winner = !over ? null : hp[0] === hp[1] ? DRAW : hp[0] > hp[1] ? 0 : 1;
  duel.round = round + 1;
  duel.hp = hp;
  duel.cooldown = cooldown;
  duel.picks = [null, null];
  duel.winner = winner;
  return { round, actions, hp, cooldown, winner };
}
