package umpire.games.arenaduel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import umpire.api.Chance;

class EquilibriumTest {
  /**
   * What the second fighter wins on average with the best reply to a strategy, over a whole match.
   */
  static double bestReply(
      Standing standing, Function<Standing, double[]> strategy, Map<Long, Double> known) {
    if (standing.isFinal()) {
      return -standing.lead();
    }
    Double best = known.get(computeKey(standing));
    if (best == null) {
      double[] chances = strategy.apply(standing);
      best = -1.0;
      for (Action reply : Action.values()) {
        if (standing.second().can(reply)) {
          double worth = 0;
          for (Action action : Action.values()) {
            double chance = chances[action.ordinal()];
            worth +=
                chance == 0
                    ? 0
                    : chance * bestReply(standing.after(action, reply), strategy, known);
          }
          best = Math.max(best, worth);
        }
      }
      known.put(computeKey(standing), best);
    }
    return best;
  }

  /** The hash codes of standings collide too often for a map's keys. */
  private static long computeKey(Standing standing) {
    long key = standing.played();
    for (Body body : List.of(standing.first(), standing.second())) {
      key = (key * (Body.FULL_HP + 1) + body.hp()) * (Body.COOLDOWN + 1) + body.cooldown();
    }
    return key;
  }

  @Test
  void noStrategyBeatsTheHardBot() {
    Function<Standing, double[]> hard =
        standing -> {
          Mix mix = Equilibrium.mix(standing);
          assertThat(mix.third() == 0 || standing.first().can(Action.SPECIAL)).isTrue();
          return new double[] {mix.first(), mix.second(), mix.third()};
        };
    assertThat(bestReply(Standing.START, hard, new HashMap<>())).isCloseTo(0, within(1e-5));
  }

  @Test
  void theSameMeasureShowsThatRandomPlayCanBeBeaten() {
    Function<Standing, double[]> easy =
        standing ->
            standing.first().can(Action.SPECIAL)
                ? new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0}
                : new double[] {0.5, 0.5, 0};
    assertThat(bestReply(Standing.START, easy, new HashMap<>())).isGreaterThan(0.5);
  }

  @Test
  void theHardBotDrawsFromItsOwnSideOfTheMix() {
    var standing = new Standing(28, new Body(40, 0), new Body(46, 0));
    var view =
        new View(
            View.Phase.SELECTING,
            29,
            List.of(new View.Fighter(46, 0, false), new View.Fighter(40, 0, false)),
            Optional.empty(),
            Optional.empty());
    Chance chance = new SplittableRandom(1)::nextLong;
    double[] share = new double[3];
    for (int i = 0; i < 10_000; i++) {
      share[
              ((ArenaDuel.Pick) DuelBots.HARD.strategy().choose(1, view, chance).orElseThrow())
                  .action()
                  .ordinal()] +=
          1e-4;
    }
    Mix mix = Equilibrium.mix(standing);
    assertThat(share)
        .containsExactly(new double[] {mix.first(), mix.second(), mix.third()}, within(0.02));
  }

  @Test
  void solvesRockPaperScissorsWithUnequalStakes() {
    Mix mix = Mix.maximin(new double[][] {{0, -1, 2}, {1, 0, -3}, {-2, 3, 0}});
    assertThat(new double[] {mix.first(), mix.second(), mix.third(), mix.worth()})
        .containsExactly(new double[] {3 / 6.0, 2 / 6.0, 1 / 6.0, 0}, within(1e-12));
  }
}
