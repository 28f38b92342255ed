package umpire.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Lists;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.Waits;
import umpire.cli.workload.GameWorkload;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/**
 * One node loses its link to the other two, while its clients and the database can still reach it.
 */
@Timeout(900)
@EnabledIfSystemProperty(named = "ordeal.long", matches = "true")
class PartitionIT {
  private static final int DUEL_COUNT = 24;

  @Test
  void theMinorityStoresAndShowsNothingOnceTheMajorityHasItsRooms(@TempDir Path directory)
      throws Exception {
    try (var network = new IsolatedNetwork();
        var cluster = new TestCluster(directory, network)) {
      cluster.startAllNodes();
      try (var workload = new GameWorkload(cluster.listUrls(), 2, RunMode.SEED)) {
        URI majority = cluster.getNode(0).getUrl();
        List<CountingDuel> duels =
            Stream.generate(() -> new CountingDuel(new TestClient(majority)))
                .limit(DUEL_COUNT)
                .toList();
        workload.awaitMovesSince(Instant.now());

        network.cutClusterLink();
        Instant cutAt = Instant.now();
        try (ServerProcess minority = cluster.detachNode(TestCluster.ISOLATED_NODE);
            var executor = Executors.newVirtualThreadPerTaskExecutor()) {
          for (Future<?> check :
              Lists.map(
                  duels,
                  duel -> executor.submit(() -> playAcrossPartition(duel, majority, minority)))) {
            check.get();
          }
          System.out.println(
              "Every duel had moved on the majority "
                  + cutAt.until(Instant.now())
                  + " after the cut");
          assertThat(minority.awaitExit())
              .as("exit code, which makes a supervisor restart it")
              .isOne();
        }
        workload.setServers(cluster.listUrls());
        workload.awaitMovesSince(Instant.now());

        network.restoreClusterLink();
        cluster.startNode(TestCluster.ISOLATED_NODE);
        workload.setServers(cluster.listUrls());
        workload.awaitMovesSince(Instant.now());
        workload.finishMatches();

        assertThat(workload.findViolations(cluster.runAudit())).isEmpty();
        System.out.println("No violation: " + workload);
      }
    }
  }

  /**
   * Once a room has accepted a move through the majority, any copy of it on the minority is stale.
   * Until then the minority may hold its lease, and the workload checks that what it acknowledges
   * is kept.
   */
  private static void playAcrossPartition(CountingDuel duel, URI majority, ServerProcess minority) {
    Waits.waitUntil(
        () -> "the majority to accept a move", () -> duel.sendMove(majority).getStatus() == 200);

    List<CompletableFuture<Integer>> statuses =
        List.of(
            minority
                .createClient()
                .send("GET", "api/rooms/" + duel.getRoomId(), "")
                .thenApply(TestResponse::getStatus),
            CompletableFuture.supplyAsync(
                () -> duel.sendMove(minority.getUrl()).getStatus(), Thread::startVirtualThread));

    assertThat(statuses)
        .extracting(status -> status.exceptionally(_ -> 503).join())
        .containsOnly(503);
    assertThat(
            CountingDuel.countMoves(
                new TestClient(majority).getRoom(duel.getRoomId()).requireSuccess().getJson()))
        .isOne();
  }
}
