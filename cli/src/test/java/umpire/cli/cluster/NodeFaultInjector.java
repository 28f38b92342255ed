package umpire.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import umpire.api.Lists;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.Waits;
import umpire.cli.workload.GameWorkload;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** Ends a cluster's nodes in various ways under a workload, and checks the recovery from each. */
record NodeFaultInjector(TestCluster cluster, GameWorkload workload) {
  /** Enough that every node almost certainly has some. */
  private static final int ROOM_COUNT = 36;

  /** Sends SIGKILL, and returns the time until every match had moved again. */
  Duration killNode(int node) {
    List<String> unattendedRooms = createUnattendedDuels();
    workload.awaitMovesSince(Instant.now());
    cluster.clearProblems();
    cluster.detachNode(node).close();
    Instant killedAt = Instant.now();
    workload.setServers(cluster.listUrls());

    Duration recoveryTime = workload.awaitMovesSince(killedAt);

    List<Long> journalEnds = Lists.map(unattendedRooms, this::getJournalEnd);
    Waits.waitUntil(
        () -> "deadlines to fire in the rooms that no client has requested",
        Waits.TIMEOUT,
        Duration.ofMillis(500),
        () ->
            IntStream.range(0, ROOM_COUNT)
                .allMatch(i ->
                    getJournalEnd(unattendedRooms.get(i)) > journalEnds.get(i)
                        || isFinished(unattendedRooms.get(i))));
    Waits.waitUntil(() -> "a warning about node " + node, () -> isReportedUnreachable(node));
    return recoveryTime;
  }

  /**
   * Sends SIGSTOP, and SIGCONT once the node's shards have moved and requests are queued for it.
   */
  void suspendNode(int node) throws IOException {
    TestClient ada = cluster.getNode(node).createClient().createGuest("Ada");
    List<String> rooms =
        Stream.generate(() -> ada.createRoom("resistance", "{}")).limit(ROOM_COUNT).toList();
    try (ServerProcess suspended = cluster.detachNode(node)) {
      suspended.sendSignal("STOP");
      workload.setServers(cluster.listUrls());
      workload.awaitMovesSince(Instant.now());
      TestClient adaOnOtherNode = ada.withServer(cluster.listUrls().getFirst());
      // Half of the rooms change, so that the suspended node's copy is stale. The others do not, so
      // that its next write would be at the right journal position.
      List<String> changedRooms = rooms.subList(0, ROOM_COUNT / 2);
      List<String> unchangedRooms = rooms.subList(ROOM_COUNT / 2, ROOM_COUNT);
      changedRooms.forEach(room ->
          retryUntilSuccess(() -> adaOnOtherNode.sendCommand(room, "'type':'chat','text':'new'")));
      unchangedRooms.forEach(room -> retryUntilSuccess(() -> adaOnOtherNode.getRoom(room)));
      List<Long> journalEnds = Lists.map(unchangedRooms, this::getJournalEnd);
      String staleCommand = "{'id':'stale','type':'chat','text':'stale'}";
      var responses = new ArrayList<CompletableFuture<TestResponse>>();
      changedRooms.forEach(room -> responses.add(ada.send("GET", "api/rooms/" + room, "")));
      unchangedRooms.forEach(
          room -> responses.add(ada.send("POST", "api/rooms/" + room + "/commands", staleCommand)));

      suspended.sendSignal("CONT");

      assertThat(suspended.awaitExit())
          .as("exit code, which makes a supervisor restart it")
          .isOne();
      assertThat(responses)
          .extracting(response ->
              response.thenApply(TestResponse::getStatus).exceptionally(_ -> 503).join())
          .containsOnly(503);
      assertThat(Lists.map(unchangedRooms, this::getJournalEnd)).isEqualTo(journalEnds);
    }
  }

  /** Sends SIGTERM, as in a deploy, and returns the time until every match had moved again. */
  Duration terminateNode(int node) throws IOException {
    workload.awaitMovesSince(Instant.now());
    cluster.clearProblems();
    Instant terminatedAt = Instant.now();
    try (ServerProcess leaving = cluster.detachNode(node)) {
      leaving.sendSignal("TERM");
      workload.setServers(cluster.listUrls());
      leaving.awaitExit();
    }
    assertThat(isReportedUnreachable(node)).as("node %d became unreachable", node).isFalse();
    workload.awaitMovesSince(Instant.now());
    return Duration.between(terminatedAt, Instant.now());
  }

  /** Replaces each node in turn with one that has {@code gameOptions}. */
  void rollOut(String... gameOptions) throws IOException {
    cluster.setGameOptions(gameOptions);
    for (int node : TestCluster.NODE_INDEXES) {
      terminateNode(node);
      restartNode(node);
    }
  }

  void restartNode(int node) {
    cluster.startNode(node);
    workload.setServers(cluster.listUrls());
  }

  /** Creates duels in which both players are offline, so that only deadlines advance them. */
  private List<String> createUnattendedDuels() {
    var client = new TestClient(cluster.listUrls().getFirst());
    List<TestClient> players = List.of(client.createGuest("Ada"), client.createGuest("Bo"));
    var rooms = new ArrayList<String>();
    while (rooms.size() < ROOM_COUNT) {
      String room = players.getFirst().createRoom("arena-duel", "{'countdownMs':0,'roundMs':2000}");
      players.getLast().sendCommand(room, "'type':'join'").requireSuccess();
      for (TestClient player : players) {
        try (TestSocket socket = player.connect(room)) {
          socket.nextMessage();
        }
      }
      rooms.add(room);
    }
    for (String room : rooms) {
      Waits.waitUntil(
          () -> "both players to be offline in room " + room,
          () -> !client.getRoom(room).getText().contains("\"online\":true"));
    }
    return rooms;
  }

  private static void retryUntilSuccess(Supplier<TestResponse> request) {
    Waits.waitUntil(() -> "status 200 from a room", () -> request.get().getStatus() == 200);
  }

  private boolean isReportedUnreachable(int node) {
    return cluster.listProblems().stream()
        .anyMatch(line -> line.contains(cluster.getAddress(node) + " became unreachable"));
  }

  private boolean isFinished(String room) {
    return cluster.queryNumber("SELECT count(*) FROM finished WHERE room = ?", room) > 0;
  }

  /** Reads the database, because a request would load the room. */
  private long getJournalEnd(String room) {
    return cluster.queryNumber("SELECT stop FROM journal_end WHERE room = ?", room);
  }
}
