package umpire.games.duelarena.combat;

import umpire.games.duelarena.items.Bonus;
import umpire.games.duelarena.items.Style;

/**
 * The formulas that turn a fighter's levels, prayers and gear into rolls. Every division floors.
 */
public record Combatant(int level, Fighter fighter, Loadout loadout) {
  public Combatant(Fighter fighter, Loadout loadout) {
    this(Fighter.LEVEL, fighter, loadout);
  }

  long attackRoll() {
    Style style = loadout.style();
    int effective =
        prayed(boosted(style), fighter.prayers().empowers(style), 120)
            + stance(Stance.ACCURATE)
            + (style == Style.MAGIC ? 9 : 8);
    return roll(effective, Bonus.attack(style));
  }

  long defenceRoll(Style against) {
    int defence = prayed(boosted(Style.MELEE), fighter.prayers().empowersAny(), 125);
    if (against == Style.MAGIC) {
      defence = level * 7 / 10 + defence * 3 / 10;
    }
    return roll(defence + stance(Stance.DEFENSIVE) + 8, Bonus.defence(against));
  }

  /** Of an ordinary attack. */
  public int maxHit() {
    return switch (loadout.style()) {
      case MELEE -> maxHit(Bonus.MELEE_STRENGTH, stance(Stance.AGGRESSIVE));
      case RANGED ->
          maxHit(Bonus.RANGED_STRENGTH, stance(Stance.AGGRESSIVE) + stance(Stance.ACCURATE));
      case MAGIC -> loadout.tactics().spell().orElseThrow().maxHit();
    };
  }

  private int maxHit(Bonus strength, int stance) {
    Style style = loadout.style();
    int effective = prayed(boosted(style), fighter.prayers().empowers(style), 123) + stance + 8;
    return (int) ((roll(effective, strength) + 320) / 640);
  }

  /** The melee boost covers attack, strength and defence. */
  private int boosted(Style style) {
    return level
        + switch (style) {
          case MELEE -> fighter.boosts().melee();
          case RANGED -> fighter.boosts().ranged();
          case MAGIC -> 0;
        };
  }

  private long roll(int effective, Bonus bonus) {
    return Math.max(0, effective * (loadout.bonus(bonus) + 64L));
  }

  private int stance(Stance helpful) {
    return loadout.tactics().stance() == helpful ? 3 : 0;
  }

  private static int prayed(int level, boolean praying, int percent) {
    return praying ? level * percent / 100 : level;
  }
}
