package umpire.games.duelarena.combat;

import java.util.Optional;
import java.util.SortedMap;
import umpire.games.duelarena.items.Bonus;
import umpire.games.duelarena.items.Family;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.items.WornGear;

/** What a player's gear and tactics add up to. */
public record Loadout(Family weapon, Tactics tactics, SortedMap<Bonus, Integer> bonuses) {
  public static Loadout of(WornGear gear, Tactics tactics) {
    return new Loadout(gear.getWeaponFamily(), tactics, gear.getBonuses());
  }

  public Style style() {
    return tactics.spell().isPresent() ? Style.MAGIC : weapon.style();
  }

  public int range() {
    return style() == Style.MAGIC ? Spell.RANGE : weapon.range();
  }

  /** From one attack to the next. */
  public int ticks() {
    return switch (style()) {
      case MELEE -> weapon.ticks();
      case RANGED -> weapon.ticks() - (tactics.stance() == Stance.RAPID ? 1 : 0);
      case MAGIC -> Spell.TICKS;
    };
  }

  public Optional<Special> special() {
    return style() == Style.MAGIC ? Optional.empty() : Special.of(weapon);
  }

  /** The ticks until an attack from this distance lands. */
  int flight(int distance) {
    return switch (style()) {
      case MELEE -> 0;
      case RANGED -> 1 + (3 + distance) / 6;
      case MAGIC -> 1 + (1 + distance) / 3;
    };
  }

  int bonus(Bonus bonus) {
    return bonuses.getOrDefault(bonus, 0);
  }
}
