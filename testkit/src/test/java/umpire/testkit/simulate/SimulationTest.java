package umpire.testkit.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Bot;

/** Correct games pass every check while every kind of fault is injected. */
class SimulationTest {
  @Test
  void correctGamePasses() {
    var progressCounts = new ArrayList<Integer>();
    Report report =
        Simulation.of(new SealedBidGame())
            .vary(SealedBidGame::shufflePrizes)
            .progress(progressCounts::add)
            .run(200);

    assertThat(report.counts())
        .containsKeys(
            "bursts of commands",
            "commits with an unknown result",
            "concurrent moves",
            "crashes",
            "deploys",
            "dropped connections",
            "sleeps between matches",
            "duplicate commands",
            "kicks",
            "lost replies",
            "mid-match departures",
            "moves at the deadline",
            "moves for an earlier match",
            "random moves",
            "rated rooms",
            "rematches",
            "restarts with late reconnects",
            "slow commits",
            "stalls",
            "store outages",
            "suspensions");
    assertThat(report.counts().get("secrets varied")).isGreaterThan(1000);
    assertThat(report.winRate(0)).isBetween(0.45, 0.7);
    assertThat(report.winRate(0) + report.winRate(1)).isBetween(0.98, 1.0001);
    assertThat(progressCounts).isSorted().endsWith(200);
  }

  @Test
  void correctWorldPasses() {
    Report report =
        Simulation.of(new RaffleWorld()).ledger(RaffleWorld::assertOnlyGrantsAreMinted).run(15);

    assertThat(report.counts())
        .containsKeys("room changes", "crashes", "deploys", "stalls", "suspensions");
    assertThat(report.counts().get("transfers checked")).isGreaterThan(200);
  }

  @Test
  void gameWithoutBotsIsPlayedWithRandomMoves() {
    var game =
        new SealedBidGame() {
          @Override
          public List<Bot<View, Bid>> bots() {
            return List.of();
          }
        };

    assertThat(Simulation.of(game).run(20).counts().get("secrets varied")).isGreaterThan(50);
  }

  @Test
  void seedDeterminesReport() {
    assertThat(formatReport(5)).isEqualTo(formatReport(5)).isNotEqualTo(formatReport(50));
  }

  @Test
  void goldenFailsIfFileDiffers(@TempDir Path directory) throws IOException {
    Assumptions.assumeFalse("write".equals(System.getProperty("golden")));
    Path file = Files.writeString(directory.resolve("sealed-bid.txt"), "Sealed Bid");

    assertThatThrownBy(() -> Simulation.of(new SealedBidGame()).golden(file))
        .hasMessageContaining("differs");
  }

  private static String formatReport(long firstSeed) {
    return Simulation.of(new SealedBidGame()).seed(firstSeed).run(20).toString();
  }
}
