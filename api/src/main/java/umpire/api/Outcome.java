package umpire.api;

import java.util.List;

/** The result of a match. {@code winners} is empty for a draw and for an aborted match. */
public record Outcome(List<Integer> winners, String reason) {
  public static final Outcome RULES_ERROR = new Outcome(List.of(), "rules-error");

  /** The result of a suspended match that an operator cancelled. */
  public static final Outcome RULES_CHANGED = new Outcome(List.of(), "rules-changed");

  public static final Outcome ABANDONED = new Outcome(List.of(), "abandoned");

  /**
   * The result of a rated match that the loser left, if the rules do not end the match for that.
   */
  public static Outcome walkover(int winner) {
    return new Outcome(List.of(winner), "walkover");
  }

  /** Whether the server ended the match without a result. */
  public boolean isAborted() {
    return equals(RULES_ERROR) || equals(RULES_CHANGED) || equals(ABANDONED);
  }
}
