package umpire.games.arenaduel;

/** Both fighters, once so many rounds have been played. The rules and the hard bot share it. */
record Standing(int played, Body first, Body second) {
  static final int ROUNDS = 30;
  static final Standing START = new Standing(0, Body.FRESH, Body.FRESH);

  Body body(int seat) {
    return seat == 0 ? first : second;
  }

  Standing after(Action ofFirst, Action ofSecond) {
    return new Standing(
        played + 1, first.after(ofFirst, ofSecond), second.after(ofSecond, ofFirst));
  }

  boolean isKnockout() {
    return first.hp() == 0 || second.hp() == 0;
  }

  boolean isFinal() {
    return isKnockout() || played == ROUNDS;
  }

  /** 1 if the first fighter has more HP, -1 if the second has, and 0 if they are level. */
  int lead() {
    return Integer.signum(first.hp() - second.hp());
  }
}
