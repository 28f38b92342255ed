package umpire.cli.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.Waits;
import umpire.engine.room.Room;
import umpire.server.auth.TokenWatch;
import umpire.testkit.network.TestClient;

/** Keeps many sockets open on a server with a small heap, while rooms are created and left. */
class SoakIT {
  private static final String IS_LONG_RUN = "umpire.cli.harness.RunMode#isLong";
  private static final int SOCKET_COUNT = RunMode.select(100, 9_000);
  private static final int SAMPLE_COUNT = RunMode.select(1, 15);
  private static final Duration SAMPLE_INTERVAL =
      RunMode.select(Duration.ofSeconds(2), Duration.ofMinutes(1));
  private static final RoomChurn.Behavior BEHAVIOR =
      RunMode.select(
          new RoomChurn.Behavior(
              Duration.ZERO, Duration.ofSeconds(1), Duration.ofMillis(300), false),
          new RoomChurn.Behavior(
              Duration.ofSeconds(60), Duration.ofMinutes(4), Duration.ofSeconds(30), true));

  /** The Resistance keeps an absent player's seat for five minutes. */
  private static final Duration GAUGE_TIMEOUT = Duration.ofMinutes(8);

  /** Every room has a {@code Room}, and every player's socket a {@code TokenWatch}. */
  private static final List<Class<?>> TRACKED_TYPES = List.of(Room.class, TokenWatch.class);

  @TempDir Path directory;
  private final Queue<String> problems = new ConcurrentLinkedQueue<>();

  @Test
  @DisabledIf(value = IS_LONG_RUN, disabledReason = "the long test includes this one")
  void gaugesReturnToZeroAndNoRoomOrSocketIsRetained() throws IOException {
    runUntilGaugesReturnToZero();
  }

  @Test
  @EnabledIf(value = IS_LONG_RUN, disabledReason = "a trend needs minutes: run ./ordeal soak")
  void memoryIsFlatAndGaugesReturnToZero() throws IOException {
    List<MemoryUsage> samples = runUntilGaugesReturnToZero();

    assertFlat(samples, MemoryUsage::liveMib);
    assertFlat(samples, MemoryUsage::residentMib);
  }

  /** Returns the samples that were taken under load. */
  private List<MemoryUsage> runUntilGaugesReturnToZero() throws IOException {
    try (var server =
        ServerProcess.startWithProductionFlags(
            directory, "-Xmx256m", "--admin-port=0", "--rate-scale=1000")) {
      TestClient admin = server.createAdminClient();
      server.collectProblems(problems);
      var samples = new ArrayList<MemoryUsage>();
      try (var churn = new RoomChurn(server.getUrl(), SOCKET_COUNT, BEHAVIOR, RunMode.SEED)) {
        waitUntilGauges(
            admin, gauges -> gauges.sockets() >= SOCKET_COUNT || !churn.listFailures().isEmpty());
        Instant startedAt = Instant.now();
        for (int sample = 1; sample <= SAMPLE_COUNT; sample++) {
          Instant sampleTime = startedAt.plus(SAMPLE_INTERVAL.multipliedBy(sample));
          Waits.sleepMs(Math.max(0, Instant.now().until(sampleTime).toMillis()));
          GaugeSnapshot gauges = GaugeSnapshot.read(admin);
          samples.add(MemoryUsage.measure(server.getPid()));
          System.out.println("Sample " + sample + ": " + gauges + ", " + samples.getLast());
          assertNoFailures(churn);
          assertThat(gauges.sockets()).isGreaterThanOrEqualTo(SOCKET_COUNT);
        }
        for (Class<?> type : TRACKED_TYPES) {
          assertThat(MemoryUsage.countLiveInstances(server.getPid(), type))
              .as("instances of %s under load", type)
              .isPositive();
        }

        churn.stop();
        Instant stoppedAt = Instant.now();
        // The server keeps an idle HTTP connection for about a minute, which a short run skips.
        waitUntilGauges(
            admin, gauges -> gauges.isIdle() && (!RunMode.isLong() || gauges.connections() == 0));
        System.out.printf(
            "The gauges were zero %d s after the last player left: %s, after %s%n",
            stoppedAt.until(Instant.now()).toSeconds(),
            MemoryUsage.measure(server.getPid()),
            churn);
        TRACKED_TYPES.forEach(type -> waitUntilCollected(server.getPid(), type));
        assertNoFailures(churn);
      }
      return samples;
    }
  }

  private void assertNoFailures(RoomChurn churn) {
    assertThat(churn.listFailures()).isEmpty();
    assertThat(problems).isEmpty();
  }

  /** Ignores the first third, in which caches fill and abandoned rooms accumulate. */
  private static void assertFlat(List<MemoryUsage> samples, ToDoubleFunction<MemoryUsage> size) {
    int third = samples.size() / 3;
    double middleMean =
        samples.subList(third, 2 * third).stream().collect(Collectors.averagingDouble(size));
    double lastMean =
        samples.subList(2 * third, 3 * third).stream().collect(Collectors.averagingDouble(size));
    assertThat(lastMean).as("mean of the last third, in MiB").isLessThan(1.05 * middleMean);
  }

  /** Unlike a trend, this finds a leak in a short run. A cancelled timer may delay a collection. */
  private static void waitUntilCollected(long pid, Class<?> type) {
    Waits.waitUntil(
        () ->
            MemoryUsage.countLiveInstances(pid, type)
                + " instances of "
                + type
                + " to be collected",
        Duration.ofMinutes(1),
        Duration.ofSeconds(1),
        () -> MemoryUsage.countLiveInstances(pid, type) == 0);
  }

  private static void waitUntilGauges(TestClient admin, Predicate<GaugeSnapshot> condition) {
    Waits.waitUntil(
        () -> "the gauges to change from " + GaugeSnapshot.read(admin),
        GAUGE_TIMEOUT,
        SAMPLE_INTERVAL.dividedBy(20),
        () -> condition.test(GaugeSnapshot.read(admin)));
  }
}
