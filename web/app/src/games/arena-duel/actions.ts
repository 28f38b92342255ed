import sword from "game-icon:broadsword";
import shield from "game-icon:checked-shield";
import flame from "game-icon:flame";
import type { Action } from "../../generated/arena-duel";

/** In the order of their keys. */
export const ACTIONS: Action[] = ["attack", "defend", "special"];

export const GLYPHS: Record<Action, string> = { attack: sword, defend: shield, special: flame };

/** The health that a fighter loses, by their own action and then their opponent's, as in `Action.java`. */
export const DAMAGE_TAKEN: Record<Action, Record<Action, number>> = {
  attack: { attack: 12, defend: 6, special: 30 },
  defend: { attack: 0, defend: 0, special: 10 },
  special: { attack: 18, defend: 0, special: 15 },
};
