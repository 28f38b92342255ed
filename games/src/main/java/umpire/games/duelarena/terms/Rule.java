package umpire.games.duelarena.terms;

/** A toggle of the rules screen. */
public enum Rule {
  NO_RANGED("noRanged"),
  NO_MELEE("noMelee"),
  NO_MAGIC("noMagic"),
  NO_SPECIAL_ATTACK("noSpecialAttack"),
  NO_PRAYER("noPrayer"),
  NO_POTIONS("noPotions"),
  NO_FOOD("noFood"),
  NO_MOVEMENT("noMovement"),
  NO_FORFEIT("noForfeit"),
  FUN_WEAPONS("funWeapons");

  private final String json;

  Rule(String json) {
    this.json = json;
  }

  @Override
  public String toString() {
    return json;
  }
}
