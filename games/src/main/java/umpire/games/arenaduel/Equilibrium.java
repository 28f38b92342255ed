package umpire.games.arenaduel;

import java.util.Arrays;

/**
 * The best play from every standing, by backward induction from the rules. A standing is worth 1 if
 * the first fighter wins, -1 if they lose and 0 for a draw, and each round is a zero-sum game over
 * the worth of what follows. The table is built once, when the hard bot first picks.
 */
final class Equilibrium {
  private static final Action[] ACTIONS = Action.values();
  private static final Action[] WITHOUT_SPECIAL = {Action.ATTACK, Action.DEFEND};
  private static final int BODIES = (Body.FULL_HP + 1) * (Body.COOLDOWN + 1);

  /** Each body that a match can reach has a number, which keeps the table small. */
  private static final int[] NUMBERS = new int[BODIES];

  private static final int COUNT = number(Body.FRESH, 0);
  private static final float[] WORTH = new float[Standing.ROUNDS * COUNT * COUNT];

  static {
    Arrays.fill(WORTH, Float.NaN);
    worth(Standing.START);
  }

  private Equilibrium() {}

  /** The first fighter's action, for a random number from 0 up to 1. */
  static Action draw(Standing standing, double fraction) {
    return allowed(standing.first())[mix(standing).draw(fraction)];
  }

  /** The first fighter's chances of each allowed action, in a standing that a match can reach. */
  static Mix mix(Standing standing) {
    Action[] mine = allowed(standing.first());
    Action[] theirs = allowed(standing.second());
    double[][] payoff = new double[mine.length][theirs.length];
    for (int row = 0; row < mine.length; row++) {
      for (int column = 0; column < theirs.length; column++) {
        payoff[row][column] = worth(standing.after(mine[row], theirs[column]));
      }
    }
    return Mix.maximin(payoff);
  }

  private static double worth(Standing standing) {
    if (standing.isFinal()) {
      return standing.lead();
    }
    int cell = cell(standing.played(), standing.first(), standing.second());
    if (Float.isNaN(WORTH[cell])) {
      WORTH[cell] = (float) mix(standing).worth();
      WORTH[cell(standing.played(), standing.second(), standing.first())] = -WORTH[cell];
    }
    return WORTH[cell];
  }

  private static Action[] allowed(Body body) {
    return body.can(Action.SPECIAL) ? ACTIONS : WITHOUT_SPECIAL;
  }

  private static int cell(int played, Body first, Body second) {
    return (played * COUNT + NUMBERS[key(first)] - 1) * COUNT + NUMBERS[key(second)] - 1;
  }

  /** Numbers this body and all that can follow it, from 1, and returns the highest number. */
  private static int number(Body body, int numbered) {
    if (NUMBERS[key(body)] != 0) {
      return numbered;
    }
    int highest = numbered + 1;
    NUMBERS[key(body)] = highest;
    for (Action mine : allowed(body)) {
      for (Action theirs : ACTIONS) {
        highest = number(body.after(mine, theirs), highest);
      }
    }
    return highest;
  }

  private static int key(Body body) {
    return body.hp() * (Body.COOLDOWN + 1) + body.cooldown();
  }
}
