package umpire.games.duelarena.combat;

import java.util.Optional;
import umpire.games.duelarena.items.Family;

/** A weapon's special attack. */
public enum Special {
  FLURRY(25, 2),
  CLEAVE(50, 1);

  private final int cost;
  private final int hits;

  Special(int cost, int hits) {
    this.cost = cost;
    this.hits = hits;
  }

  public static Optional<Special> of(Family weapon) {
    return switch (weapon) {
      case DAGGER -> Optional.of(FLURRY);
      case GREATSWORD -> Optional.of(CLEAVE);
      default -> Optional.empty();
    };
  }

  /** In percent of full energy. */
  public int cost() {
    return cost;
  }

  int hits() {
    return hits;
  }

  Odds improve(Odds odds) {
    return switch (this) {
      case FLURRY -> new Odds(odds.attack() * 115 / 100, odds.defence(), odds.maxHit() * 115 / 100);
      case CLEAVE ->
          new Odds(odds.attack() * 2, odds.defence(), odds.maxHit() * 110 / 100 * 125 / 100);
    };
  }
}
