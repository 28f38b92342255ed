package umpire.games.duelarena.combat;

import java.util.Optional;
import umpire.games.duelarena.items.Style;

/**
 * One swing, arrow or spell, as anyone may see it. A dagger's special attack is two.
 *
 * @param id rises through a fight
 * @param side the attacker's place in the fight's {@code fighters}
 * @param thrown the fight's tick on which it was made
 * @param lands the same tick for melee. Until then it is a projectile
 * @param damage there once it has landed. A miss is 0
 */
public record Blow(
    int id,
    int side,
    Style style,
    Optional<Spell> spell,
    boolean special,
    int thrown,
    int lands,
    Optional<Integer> damage) {
  Blow landed(int dealt) {
    return new Blow(id, side, style, spell, special, thrown, lands, Optional.of(dealt));
  }
}
