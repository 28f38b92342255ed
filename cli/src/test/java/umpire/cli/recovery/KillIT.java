package umpire.cli.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.cli.harness.Waits;
import umpire.cli.workload.GameWorkload;

/** Kills the server at random times while all five games are being played. */
class KillIT {
  private static final int KILL_COUNT = RunMode.select(3, 100);
  private static final int MATCHES_PER_GAME = RunMode.select(2, 6);

  private final Queue<String> problems = new ConcurrentLinkedQueue<>();
  private final Random random = new Random(RunMode.SEED);

  @Test
  void noAcknowledgedMoveIsLostOrDuplicated(@TempDir Path directory, @TempDir Path staleCopy)
      throws IOException {
    try (var workload = new GameWorkload(List.of(), MATCHES_PER_GAME, RunMode.SEED)) {
      for (int kill = 1; kill <= KILL_COUNT; kill++) {
        try (var _ = startServer(directory, workload)) {
          // Every third kill occurs while rooms are being recovered and players are reconnecting.
          if (kill % 3 != 2) {
            workload.awaitMovesSince(Instant.now());
          }
          Waits.sleepMs(random.nextInt(RunMode.select(500, 2000)));
          workload.setServers(List.of());
        }
        if (kill % 10 == 0) {
          System.out.println(kill + " kills: " + workload);
        }
      }
      copyDirectory(directory, staleCopy);
      try (var _ = startServer(directory, workload)) {
        workload.awaitMovesSince(Instant.now());
        workload.finishMatches();
        assertThat(workload.findViolations(UmpireJar.run(directory, "audit", "--raw").output()))
            .isEmpty();
      }
      assertThat(problems).isEmpty();
      System.out.println("No violation after " + KILL_COUNT + " kills: " + workload);

      // A negative control: in every game, the check must detect a store that lacks the last moves.
      try (var _ = startServer(staleCopy, workload)) {
        List<String> violations =
            workload.findViolations(UmpireJar.run(staleCopy, "audit", "--raw").output());
        for (GameSetup setup : GameSetup.ALL) {
          assertThat(violations)
              .anyMatch(text -> text.matches(setup.gameId() + ".* but stored .*"));
        }
      }
    }
  }

  private ServerProcess startServer(Path directory, GameWorkload workload) throws IOException {
    ServerProcess server = ServerProcess.start(directory, "--rate-scale", "1000000");
    server.collectProblems(problems);
    workload.setServers(List.of(server.getUrl()));
    return server;
  }

  private static void copyDirectory(Path source, Path target) throws IOException {
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(
            file, target.resolve(source.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
  }
}
