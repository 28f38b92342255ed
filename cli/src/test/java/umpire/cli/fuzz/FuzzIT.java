package umpire.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

class FuzzIT {
  private static final int COMMAND_COUNT = RunMode.select(3_000, 1_000_000);

  /** Every run must send commands in these phases. */
  private static final List<String> EARLY_PHASES =
      List.of(
          "arena-duel selecting",
          "number-guess guessing",
          "link-fight waiting",
          "link-fight ended",
          "resistance lobby",
          "resistance vote",
          "duel-arena playing",
          "relay playing");

  /** Only the long run is certain to reach these phases. */
  private static final List<String> LATE_PHASES =
      List.of(
          "arena-duel lobby",
          "arena-duel countdown",
          "arena-duel reveal",
          "arena-duel ended",
          "number-guess lobby",
          "number-guess choosing",
          "number-guess ended",
          "resistance propose",
          "resistance mission",
          "resistance accuse",
          "resistance ended",
          "duel-arena RULES",
          "duel-arena STAKES",
          "duel-arena CONFIRMING",
          "duel-arena COUNTDOWN",
          "duel-arena FIGHTING",
          "duel-arena FINISHED");

  @Test
  void noCommandCausesAServerErrorOrAbortsAMatch(@TempDir Path directory) throws IOException {
    var problems = new ConcurrentLinkedQueue<String>();
    try (var server =
        ServerProcess.startWithProductionFlags(directory, "", "--relay", "--rate-scale=1000000")) {
      server.collectProblems(problems);
      disconnectDuringMessage(server.createClient().createGuest("Ada"));
      FuzzReport report =
          Fuzzer.run(server.getUrl(), COMMAND_COUNT, RunMode.select(3, 12), RunMode.SEED);
      System.out.println(report);

      assertThat(Stream.concat(report.listFailures().stream(), problems.stream())).isEmpty();
      assertThat(report.getCommandCount()).isEqualTo(COMMAND_COUNT);
      assertThat(report.getEvaluatedCount()).isGreaterThan(COMMAND_COUNT / 2);
      assertThat(report.getPhases())
          .containsAll(EARLY_PHASES)
          .containsAll(RunMode.select(List.of(), LATE_PHASES));
      assertThat(UmpireJar.run(directory, "audit").output()).endsWith("The ledger balances.\n");
    }
  }

  /** A short run might not generate this case. */
  private static void disconnectDuringMessage(TestClient player) {
    try (TestSocket socket = player.connect(player.createRoom("relay", "{}"))) {
      socket.nextMessage();
      socket.getWebSocket().sendText("{", false).join();
    }
  }
}
