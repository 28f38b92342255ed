package umpire.store.rating;

/** Elo ratings, in whole points. One player's gain is the other's loss. */
final class Elo {
  static final int INITIAL_RATING = 1500;
  private static final int K_FACTOR = 32;

  private Elo() {}

  /**
   * Returns the change to {@code rating}.
   *
   * @param score 1 for a win, 0.5 for a draw, 0 for a loss
   */
  static int computeChange(int rating, int opponentRating, double score) {
    double expectedScore = 1 / (1 + Math.pow(10, (opponentRating - rating) / 400.0));
    return (int) Math.rint(K_FACTOR * (score - expectedScore));
  }
}
