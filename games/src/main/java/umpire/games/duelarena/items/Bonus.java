package umpire.games.duelarena.items;

/** What worn gear adds to. */
public enum Bonus {
  MELEE_ATTACK,
  RANGED_ATTACK,
  MAGIC_ATTACK,
  MELEE_DEFENCE,
  RANGED_DEFENCE,
  MAGIC_DEFENCE,
  MELEE_STRENGTH,
  RANGED_STRENGTH,
  PRAYER;

  public static Bonus attack(Style style) {
    return switch (style) {
      case MELEE -> MELEE_ATTACK;
      case RANGED -> RANGED_ATTACK;
      case MAGIC -> MAGIC_ATTACK;
    };
  }

  public static Bonus defence(Style style) {
    return switch (style) {
      case MELEE -> MELEE_DEFENCE;
      case RANGED -> RANGED_DEFENCE;
      case MAGIC -> MAGIC_DEFENCE;
    };
  }
}
