package umpire.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.Daemon;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.Waits;
import umpire.testkit.network.TestClient;

/** Restarts each node in turn behind Debian's nginx, and measures how long a move waits. */
@Timeout(900)
@EnabledIfSystemProperty(named = "ordeal.long", matches = "true")
class RollingRestartIT {
  /** Enough that every node almost certainly has some. */
  private static final int DUEL_COUNT = 24;

  private static final int MOVES_PER_DUEL = 58;
  private static final long MOVE_INTERVAL_MS = 500;

  private final AtomicLong longestWaitMs = new AtomicLong();
  private volatile boolean isRunning = true;

  @Test
  void noMoveWaitsForOverThreeSeconds(@TempDir Path directory) throws Exception {
    try (var cluster = new TestCluster(directory)) {
      cluster.startAllNodes();
      try (Daemon nginx = startNginx(directory, cluster.listUrls());
          var executor = Executors.newVirtualThreadPerTaskExecutor()) {
        URI url = URI.create("http://127.0.0.1:" + nginx.port() + "/");
        List<Future<?>> players =
            Stream.<Future<?>>generate(() -> executor.submit(() -> playDuels(url)))
                .limit(DUEL_COUNT)
                .toList();
        var waitsMs = new ArrayList<Long>();
        try {
          Waits.sleepMs(5_000);
          longestWaitMs.set(0);
          for (int node : TestCluster.NODE_INDEXES) {
            try (ServerProcess leaving = cluster.detachNode(node)) {
              leaving.sendSignal("TERM");
              leaving.awaitExit();
            }
            Waits.sleepMs(3_000);
            waitsMs.add(longestWaitMs.getAndSet(0));
            cluster.startNode(node);
            Waits.sleepMs(3_000);
            waitsMs.add(longestWaitMs.getAndSet(0));
          }
        } finally {
          isRunning = false;
        }
        for (Future<?> player : players) {
          player.get();
        }
        System.out.println("The longest wait in ms, at each stop and each start: " + waitsMs);
        assertThat(waitsMs).allMatch(waitMs -> waitMs <= 3_000);
      }
    }
  }

  private void playDuels(URI url) {
    while (isRunning) {
      CountingDuel duel = createDuel(url);
      while (isRunning && duel.getAcknowledgedCount() < MOVES_PER_DUEL) {
        Instant sentAt = Instant.now();
        Waits.waitUntil(
            () -> "a move to be accepted",
            Waits.TIMEOUT,
            Duration.ofMillis(100),
            () -> duel.sendMove(url).getStatus() == 200);
        longestWaitMs.accumulateAndGet(sentAt.until(Instant.now()).toMillis(), Math::max);
        Waits.sleepMs(MOVE_INTERVAL_MS);
      }
    }
  }

  /** A request of the set-up may be refused while its shard moves. */
  private static CountingDuel createDuel(URI url) {
    for (int attempt = 1; ; attempt++) {
      try {
        return new CountingDuel(new TestClient(url));
      } catch (AssertionError refusal) {
        if (attempt == 100) {
          throw refusal;
        }
        Waits.sleepMs(100);
      }
    }
  }

  private static Daemon startNginx(Path directory, List<URI> nodes) throws IOException {
    int port = Daemon.findFreePort();
    String temporaryPaths =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(kind -> kind + "_temp_path " + directory.resolve(kind) + ";")
            .collect(Collectors.joining());
    String servers =
        nodes.stream()
            .map(node -> "server " + node.getAuthority() + ";")
            .collect(Collectors.joining());
    Path config =
        Files.writeString(
            directory.resolve("nginx.conf"),
            """
            daemon off; pid %s; events {}
            http { access_log off; %s upstream umpire { %s } server { listen 127.0.0.1:%d; location / { proxy_pass http://umpire; } } }
            """
                .formatted(directory.resolve("nginx.pid"), temporaryPaths, servers, port));
    return Daemon.start(port, "/usr/sbin/nginx", "-e", "stderr", "-c", config.toString());
  }
}
