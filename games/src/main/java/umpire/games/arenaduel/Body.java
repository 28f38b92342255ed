package umpire.games.arenaduel;

/**
 * A fighter between rounds.
 *
 * @param cooldown how many of the coming rounds bar Special
 */
record Body(int hp, int cooldown) {
  static final int FULL_HP = 100;
  static final int COOLDOWN = 3;
  static final Body FRESH = new Body(FULL_HP, 0);

  boolean can(Action action) {
    return action != Action.SPECIAL || cooldown == 0;
  }

  Body after(Action mine, Action theirs) {
    return new Body(
        Math.max(0, hp - mine.damageFrom(theirs)),
        mine == Action.SPECIAL ? COOLDOWN : Math.max(0, cooldown - 1));
  }
}
