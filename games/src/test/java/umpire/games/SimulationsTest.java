package umpire.games;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import umpire.games.arenaduel.ArenaDuel;
import umpire.games.linkfight.LinkFight;
import umpire.games.numberguess.NumberGuess;
import umpire.games.resistance.Resistance;
import umpire.testkit.simulate.Report;
import umpire.testkit.simulate.Simulation;

class SimulationsTest {
  private static final int SEED_COUNT = Boolean.getBoolean("ordeal.long") ? 1000 : 80;

  private static void assertTried(Report report) {
    assertThat(report.counts().get("crashes")).isPositive();
    assertThat(report.counts().get("secrets varied")).isPositive();
  }

  @Test
  void arenaDuel() {
    assertTried(Simulation.of(new ArenaDuel()).run(SEED_COUNT));
  }

  @Test
  void linkFight() {
    assertTried(Simulation.of(new LinkFight()).run(SEED_COUNT));
  }

  @Test
  void numberGuess() {
    assertTried(Simulation.of(new NumberGuess()).run(SEED_COUNT));
  }

  /** Most tables are small, as the hard bot weighs every team against every set of spies. */
  @Test
  void resistance() {
    assertTried(Simulation.of(new Resistance()).seats(5, 7).run(SEED_COUNT * 9 / 10));
    assertTried(Simulation.of(new Resistance()).seats(8, 12).seed(SEED_COUNT).run(SEED_COUNT / 10));
  }
}
