package umpire.games.arenaduel;

/**
 * A mixed strategy for the row player of a zero-sum game of up to three rows and three columns.
 *
 * @param worth the least that it earns against any column
 */
record Mix(double first, double second, double third, double worth) {
  /**
   * The mix that earns most against the best reply. That is at a pure row, at two rows mixed so
   * that two columns earn the same, or at three mixed so that all three do; so those are all tried.
   */
  static Mix maximin(double[][] payoff) {
    int rows = payoff.length;
    int columns = payoff[0].length;
    Mix best = new Mix(0, 0, 0, Double.NEGATIVE_INFINITY);
    for (int row = 0; row < rows; row++) {
      best = best.orBetter(payoff, row, 1, row, 0);
      for (int other = 0; other < row; other++) {
        for (int a = 0; a < columns; a++) {
          for (int b = 0; b < a; b++) {
            best =
                best.orBetter(
                    payoff,
                    row,
                    payoff[other][b] - payoff[other][a],
                    other,
                    payoff[row][a] - payoff[row][b]);
          }
        }
      }
    }
    return rows == 3 && columns == 3
        ? best.orBetter(
            payoff, cofactor(payoff, 1, 2), cofactor(payoff, 2, 0), cofactor(payoff, 0, 1))
        : best;
  }

  /** The row that a number from 0 up to 1 falls on. A row with no chance is never drawn. */
  int draw(double fraction) {
    if (third > 0 && fraction >= first + second) {
      return 2;
    }
    return second > 0 && fraction >= first ? 1 : 0;
  }

  private static double cofactor(double[][] payoff, int i, int j) {
    double[] p = payoff[i];
    double[] q = payoff[j];
    return (p[0] - p[1]) * (q[0] - q[2]) - (q[0] - q[1]) * (p[0] - p[2]);
  }

  private Mix orBetter(double[][] payoff, int row, double weight, int other, double otherWeight) {
    double[] weights = new double[3];
    weights[row] += weight;
    weights[other] += otherWeight;
    return orBetter(payoff, weights[0], weights[1], weights[2]);
  }

  /** This, unless the weights are a mix, once scaled, and it earns more. */
  private Mix orBetter(double[][] payoff, double a, double b, double c) {
    double total = a + b + c;
    if (total == 0 || a * total < 0 || b * total < 0 || c * total < 0) {
      return this;
    }
    double least = Double.POSITIVE_INFINITY;
    for (int column = 0; column < payoff[0].length; column++) {
      double third = payoff.length > 2 ? payoff[2][column] : 0;
      least = Math.min(least, (a * payoff[0][column] + b * payoff[1][column] + c * third) / total);
    }
    return least > worth ? new Mix(a / total, b / total, c / total, least) : this;
  }
}
