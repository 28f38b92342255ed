package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import umpire.testkit.Ledger;
import umpire.testkit.simulate.Report;
import umpire.testkit.simulate.Simulation;

class SimulationTest {
  @Test
  void itemsSurviveDuelsUnderEveryFault() {
    var payouts = new LongAdder();
    Report report =
        Simulation.of(Yard.GAME)
            .people((seat, view, chance) -> Optional.of(new Monkey(chance).move(seat, view)))
            .ledger(ledger ->
                payouts.add(ledger.postings().stream().filter(SimulationTest::isPayout).count()))
            .run(Boolean.getBoolean("ordeal.long") ? 100 : 8);

    assertThat(report.counts()).containsKeys("crashes", "room changes", "secrets varied");
    assertThat(payouts.sum()).isPositive();
  }

  private static boolean isPayout(Ledger.Posting posting) {
    return posting.from().kind() == Ledger.Account.Kind.ESCROW
        && !posting.to().player().equals(posting.from().player());
  }
}
