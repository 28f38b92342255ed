package umpire.games.arenaduel;

/** What a fighter can do in a round. */
public enum Action {
  ATTACK,
  DEFEND,
  SPECIAL;

  /** The damage that a fighter takes for doing this while the other does that. */
  int damageFrom(Action theirs) {
    return switch (this) {
      case ATTACK -> theirs.choose(12, 6, 30);
      case DEFEND -> theirs.choose(0, 0, 10);
      case SPECIAL -> theirs.choose(18, 0, 15);
    };
  }

  private int choose(int attack, int defend, int special) {
    return switch (this) {
      case ATTACK -> attack;
      case DEFEND -> defend;
      case SPECIAL -> special;
    };
  }
}
