package umpire.games.duelarena.combat;

import umpire.api.Chance;

/** The attacker's roll, the defender's, and the most that one hit can do. */
public record Odds(long attack, long defence, int maxHit) {
  static Odds of(Combatant attacker, Combatant defender) {
    return new Odds(
        attacker.attackRoll(), defender.defenceRoll(attacker.loadout().style()), attacker.maxHit());
  }

  double hitChance() {
    return attack > defence
        ? 1 - (defence + 2) / (2.0 * (attack + 1))
        : attack / (2.0 * (defence + 1));
  }

  int damage(Chance chance) {
    return chance.fraction() < hitChance() ? chance.between(0, maxHit) : 0;
  }
}
