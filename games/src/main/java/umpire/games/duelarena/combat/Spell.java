package umpire.games.duelarena.combat;

/** An attack that needs no weapon. Their highest hits are 8, 12, 16, 20 and 24. */
public enum Spell {
  SPARK(8),
  GUST(12),
  FROST(16),
  QUAKE(20),
  INFERNO(24);

  static final int TICKS = 5;
  static final int RANGE = 10;

  private final int maxHit;

  Spell(int maxHit) {
    this.maxHit = maxHit;
  }

  int maxHit() {
    return maxHit;
  }
}
