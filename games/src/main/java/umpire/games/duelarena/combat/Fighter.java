package umpire.games.duelarena.combat;

import java.util.Optional;
import umpire.games.duelarena.items.Bonus;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.refusal.Refusal;

/** The condition of one side of a fight. It starts afresh with each. */
public record Fighter(int hp, Prayers prayers, Boosts boosts, Energy energy, Pace pace) {
  /** Everyone's level in everything, and so their full health and prayer. */
  public static final int LEVEL = 99;

  private static final int BITE_TICKS = 3;
  private static final Fighter FRESH =
      new Fighter(
          LEVEL, Prayers.full(), new Boosts(0, 0), new Energy(100, false), new Pace(false, 0, 0));

  /** The levels that potions have added. */
  public record Boosts(int melee, int ranged) {}

  /** Special energy in percent, and whether the next attack is to spend some. */
  public record Energy(int percent, boolean armed) {}

  /** Whether they keep attacking, and the ticks until they may attack and eat again. */
  public record Pace(boolean attacking, int toAttack, int toBite) {}

  public static Fighter fresh() {
    return FRESH;
  }

  public Fighter attacking(boolean attacking) {
    return new Fighter(
        hp, prayers, boosts, energy, new Pace(attacking, pace.toAttack, pace.toBite));
  }

  public Fighter praying(Prayer prayer, boolean on) {
    return new Fighter(hp, prayers.with(prayer, on), boosts, energy, pace);
  }

  public Fighter arming(boolean armed) {
    return new Fighter(hp, prayers, boosts, new Energy(energy.percent, armed), pace);
  }

  public Fighter eating(int heals) {
    Refusal.STILL_EATING.when(pace.toBite > 0);
    var slowed = new Pace(pace.attacking, Math.max(pace.toAttack, 1) + BITE_TICKS, BITE_TICKS);
    return new Fighter(Math.min(LEVEL, hp + heals), prayers, boosts, energy, slowed);
  }

  public Fighter drinking(Item.Brew brew) {
    return switch (brew) {
      case MELEE -> boosted(new Boosts(5 + LEVEL * 15 / 100, boosts.ranged));
      case RANGED -> boosted(new Boosts(boosts.melee, 4 + LEVEL * 10 / 100));
      case PRAYER -> new Fighter(hp, prayers.restored(7 + LEVEL * 25 / 100), boosts, energy, pace);
    };
  }

  /** Once this tick of the fight has drained, restored and counted down whatever it does. */
  Fighter at(int tick, Loadout loadout) {
    int fade = tick % 100 == 0 ? 1 : 0;
    return new Fighter(
        hp,
        prayers.afterTick(loadout.bonus(Bonus.PRAYER)),
        new Boosts(Math.max(0, boosts.melee - fade), Math.max(0, boosts.ranged - fade)),
        new Energy(Math.min(100, energy.percent + (tick % 50 == 0 ? 10 : 0)), energy.armed),
        new Pace(pace.attacking, Math.max(0, pace.toAttack - 1), Math.max(0, pace.toBite - 1)));
  }

  /** The special attack that their next attack would be. */
  Optional<Special> special(Loadout loadout) {
    return loadout.special().filter(special -> energy.armed && special.cost() <= energy.percent);
  }

  Fighter havingAttacked(Loadout loadout) {
    var spent = new Energy(energy.percent - special(loadout).map(Special::cost).orElse(0), false);
    return new Fighter(
        hp, prayers, boosts, spent, new Pace(pace.attacking, loadout.ticks(), pace.toBite));
  }

  Fighter hurt(int damage) {
    return new Fighter(hp - damage, prayers, boosts, energy, pace);
  }

  private Fighter boosted(Boosts next) {
    return new Fighter(hp, prayers, next, energy, pace);
  }
}
