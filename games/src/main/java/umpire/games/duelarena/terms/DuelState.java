package umpire.games.duelarena.terms;

/** The step that a duel is in. */
public enum DuelState {
  RULES,
  STAKES,
  CONFIRMING,
  COUNTDOWN,
  FIGHTING,
  FINISHED;

  /** Whether it is one of the three screens. */
  public boolean isSetUp() {
    return compareTo(COUNTDOWN) < 0;
  }

  public boolean isBeforeFight() {
    return compareTo(FIGHTING) < 0;
  }

  /** Keeps the capitals in JSON. */
  @Override
  public String toString() {
    return name();
  }
}
