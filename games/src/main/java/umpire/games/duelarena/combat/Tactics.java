package umpire.games.duelarena.combat;

import java.util.Optional;

/**
 * A player's standing choices.
 *
 * @param spell cast in place of the weapon's attack
 * @param autoRetaliate empty until the player sets it, which means on
 */
public record Tactics(Stance stance, Optional<Spell> spell, Optional<Boolean> autoRetaliate) {
  public static final Tactics DEFAULT =
      new Tactics(Stance.ACCURATE, Optional.empty(), Optional.empty());

  public Tactics withStance(Stance newStance) {
    return new Tactics(newStance, spell, autoRetaliate);
  }

  public Tactics withSpell(Optional<Spell> newSpell) {
    return new Tactics(stance, newSpell, autoRetaliate);
  }

  public Tactics withAutoRetaliate(boolean on) {
    return new Tactics(stance, spell, Optional.of(on));
  }

  public boolean shouldRetaliate() {
    return autoRetaliate.orElse(true);
  }
}
