package umpire.cli.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static umpire.cli.harness.CountingDuel.countMoves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.cli.harness.Waits;
import umpire.cli.workload.GameWorkload;
import umpire.store.Postgres;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** The real store fails and recovers while all five games are being played. */
@Timeout(900)
class OutageIT {
  private static final int OUTAGE_COUNT = RunMode.select(1, 5);
  private static final int MATCHES_PER_GAME = RunMode.select(1, 4);
  private static final long OUTAGE_DURATION_MS = RunMode.select(0, 10_000);

  private interface ServerAction {
    void run(ServerProcess server) throws IOException;
  }

  private record Outage(String name, ServerAction begin, ServerAction end) {}

  @TempDir Path directory;

  @Test
  void playResumesAfterTheDiskIsFull(@TempDir Path disk) throws IOException {
    boolean mounted = tryRun("mount", "-t", "tmpfs", "-o", "size=48m", "umpire-test", disk);
    if (mounted) {
      try {
        testFullDisk(disk);
      } finally {
        assertThat(tryRun("umount", disk)).isTrue();
      }
    }
    if (!mounted || RunMode.isLong()) {
      testFileSizeLimit();
    }
  }

  @Test
  void playResumesAfterPostgresStops() throws IOException {
    testOutages(
        new Outage("stopped PostgreSQL", _ -> Postgres.stop(), _ -> Postgres.start()),
        "--db=" + Postgres.createDatabase());
  }

  private void testFullDisk(Path disk) throws IOException {
    Path filler = disk.resolve("filler");
    ServerAction fillDisk =
        _ -> {
          assertThat(tryRun("cp", "/dev/zero", filler)).isFalse();
          assertFailedBackupLeavesNoFile(disk);
        };
    testOutages(
        new Outage("full disk", fillDisk, _ -> Files.delete(filler)),
        "--data=" + disk.resolve("data"));
  }

  /** The alternative for a user who may not mount a file system. */
  private void testFileSizeLimit() throws IOException {
    assumeTrue(tryRun("prlimit", "--version"), "requires mount or prlimit");
    testOutages(
        new Outage(
            "file-size limit",
            server -> limitFileSize(server, "1"),
            server -> limitFileSize(server, "unlimited")),
        "--data=data");
  }

  private void testOutages(Outage outage, String storeOption) throws IOException {
    var problems = new ConcurrentLinkedQueue<String>();
    try (var server = ServerProcess.start(directory, storeOption, "--rate-scale", "1000000");
        var workload = new GameWorkload(List.of(server.getUrl()), MATCHES_PER_GAME, RunMode.SEED)) {
      server.collectProblems(problems);
      workload.awaitMovesSince(Instant.now());
      for (int i = 0; i < OUTAGE_COUNT; i++) {
        testOneOutage(outage, server, workload);
      }
      if (RunMode.isLong()) {
        workload.finishMatches();
        String audit = UmpireJar.run(directory, "audit", "--raw", storeOption).output();
        assertThat(workload.findViolations(audit)).isEmpty();
        System.out.println(outage.name() + ": no violation in " + workload + "; log " + problems);
      }
    }
    assertThat(problems)
        .filteredOn(line -> !line.contains(" WARN "))
        .isNotEmpty()
        .allMatch(line -> line.contains("the store can't save"));
  }

  private static void testOneOutage(Outage outage, ServerProcess server, GameWorkload workload)
      throws IOException {
    var duel = new CountingDuel(server.createClient());
    Duration refusalLatency;
    try (TestSocket spectator = server.createClient().connect(duel.getRoomId())) {
      spectator.nextMessage();
      duel.sendMove(server.getUrl()).requireSuccess();
      outage.begin().run(server);
      try {
        refusalLatency = sendMovesUntilRefused(server, duel);
        assertNoUncommittedMoveIsVisible(server, duel, spectator);
        awaitHealthStatus(server, 503);
        assertThat(server.createClient().get("live").getStatus()).isEqualTo(200);
        Waits.sleepMs(OUTAGE_DURATION_MS);
      } finally {
        outage.end().run(server);
      }
    }
    Instant endedAt = Instant.now();
    Waits.waitUntil(
        () ->
            "the refused move to be accepted, which gets "
                + duel.sendMove(server.getUrl()).getJson(),
        () -> duel.sendMove(server.getUrl()).getStatus() == 200);
    awaitHealthStatus(server, 200);
    TestResponse room = server.createClient().getRoom(duel.getRoomId()).requireSuccess();
    assertThat(countMoves(room.getJson())).isEqualTo(duel.getAcknowledgedCount());
    System.out.printf(
        "%s: a move was refused in %d ms; every match had moved %d ms after the outage%n",
        outage.name(), refusalLatency.toMillis(), workload.awaitMovesSince(endedAt).toMillis());
  }

  private static void awaitHealthStatus(ServerProcess server, int status) {
    Waits.waitUntil(
        () -> "status " + status + " from /health",
        () -> server.createClient().get("health").getStatus() == status);
  }

  /** Returns the latency of the refused move. */
  private static Duration sendMovesUntilRefused(ServerProcess server, CountingDuel duel) {
    // SQLite continues until it has used the space that its files already have.
    Waits.waitUntil(
        () -> "a new guest to be refused",
        () -> server.createClient().post("api/players", "{'name':'Cy'}").getStatus() == 503);
    Instant sentAt;
    TestResponse response;
    do {
      sentAt = Instant.now();
      response = duel.sendMove(server.getUrl());
    } while (response.getStatus() == 200);
    Duration latency = Duration.between(sentAt, Instant.now());
    assertThat(response.getField("/code")).isEqualTo("UNAVAILABLE");
    return latency;
  }

  private static void assertNoUncommittedMoveIsVisible(
      ServerProcess server, CountingDuel duel, TestSocket spectator) {
    int acknowledgedCount = duel.getAcknowledgedCount();
    spectator.waitUntil(message -> {
      assertThat(countMoves(message)).isLessThanOrEqualTo(acknowledgedCount);
      return message.path("code").asString("").equals("UNAVAILABLE");
    });
    assertThat(server.createClient().getRoom(duel.getRoomId()))
        .satisfiesAnyOf(
            response -> assertThat(response.getStatus()).isEqualTo(503),
            response -> assertThat(countMoves(response.getJson())).isEqualTo(acknowledgedCount));
  }

  private static void assertFailedBackupLeavesNoFile(Path disk) throws IOException {
    ProcessResult result = UmpireJar.run(disk, "backup", "--data=data", "copy.db");
    assertThat(result.output()).startsWith("umpire: can't").contains("full").hasLineCount(1);
    assertThat(disk.toFile().list()).containsOnly("data", "filler");
  }

  private static void limitFileSize(ServerProcess server, String limit) {
    assertThat(tryRun("prlimit", "--pid", server.getPid(), "--fsize=" + limit + ":")).isTrue();
  }

  /** Returns whether the program exists and exits with 0. */
  private static boolean tryRun(Object... command) {
    try {
      List<String> arguments = Stream.of(command).map(String::valueOf).toList();
      return ProcessResult.run(new ProcessBuilder(arguments)).exitCode() == 0;
    } catch (IOException _) {
      return false;
    }
  }
}
