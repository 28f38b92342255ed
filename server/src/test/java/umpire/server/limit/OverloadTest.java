package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.server.UmpireBuilder;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** A server that is full or falling behind refuses newcomers, and its matches continue. */
class OverloadTest extends ServerTestBase {
  /** 32 connections, of which 30 for newcomers; 24 rooms; 24 spectators, 20 in one room. */
  static final Capacity SMALL_CAPACITY = new Capacity(32 * 16 * 1024, 1000);

  final List<AutoCloseable> openConnections = new ArrayList<>();

  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    // One address must be able to fill the server.
    return withCapacity(builder, SMALL_CAPACITY)
        .rateScale(4)
        .trustProxy(InetAddress.getLoopbackAddress());
  }

  @AfterEach
  void closeConnections() throws Exception {
    for (AutoCloseable connection : openConnections) {
      connection.close();
    }
  }

  @Test
  void atRoomLimitNewcomersAreRefusedUntilRoomIsUnloaded() throws InterruptedException {
    String roomId = startDuel();
    var otherRoomIds =
        IntStream.range(1, 24).mapToObj(_ -> ada.createRoom("arena-duel", "{}")).toList();

    assertNewcomersRefused(roomId, "full");
    assertSocketRefused(anonymous.connect(roomId), "UNAVAILABLE", "full");
    assertPlayerCanMove(bo, roomId);
    ada.sendCommand(otherRoomIds.getFirst(), "'type':'leave'").requireSuccess();
    waitUntil(() -> getAdmission().findOverloadReason().isEmpty());
    ada.createRoom("relay", "{}");
  }

  @Test
  void lastConnectionsAreReservedForPlayersWhoEvictFromLargestAddress() throws Exception {
    String roomId = startDuel();
    TestClient heavyClient =
        anonymous.createGuest("Cy").withHeader("X-Forwarded-For", "203.0.113.1");
    String ownRoomId = heavyClient.createRoom("relay", "{}");
    // The test's idle HTTP connections would close as the server fills, and free capacity.
    getConnections().listChannels().forEach(channel -> channel.close().syncUninterruptibly());
    while (openConnections.size() <= SMALL_CAPACITY.getMaxNewcomerConnections()) {
      keepOpen(subscribeToRoom(heavyClient, ownRoomId));
    }
    assertNewcomersRefused(roomId, "full");
    // The server closes each refused connection only after the client has its response.
    waitUntil(() -> getConnections().getConnectionCount() == openConnections.size());

    TestSocket newestSocket = keepOpen(subscribeToRoom(heavyClient, ownRoomId));
    assertThat(getConnections().getConnectionCount()).isEqualTo(SMALL_CAPACITY.getMaxConnections());
    assertPlayerCanMove(bo, roomId);
    newestSocket.waitUntil("/type", "closed");
    assertThat(getConnections().getConnectionCount())
        .isLessThanOrEqualTo(SMALL_CAPACITY.getMaxConnections());
  }

  @Test
  void spectatorSocketsAndPollsAreLimitedPerRoomAndInTotalButPlayersAreNot() throws Exception {
    Quota spectators = getQuotas().spectatorsByAddress;
    String roomId = startDuel();
    String otherRoomId = ada.createRoom("relay", "{}");
    TestClient poller =
        anonymous.withHeader("If-None-Match", anonymous.getRoom(roomId).getHeader("ETag"));
    var poll = poller.send("GET", "api/rooms/" + roomId + "?wait=20", "");
    waitUntil(() -> spectators.getTotalUsage() == 1);
    IntStream.range(1, 20).forEach(_ -> keepOpen(subscribeToRoom(anonymous, roomId)));

    assertSocketRefused(anonymous.connect(roomId), "RATE_LIMITED", "this room");
    TestResponse refusedPoll = poller.get("api/rooms/" + roomId + "?wait=20");
    assertProblem(refusedPoll, 429, "RATE_LIMITED", "this room");
    assertThat(refusedPoll.getHeader("Retry-After")).isEqualTo("5");

    TestSocket joiningSocket = keepOpen(subscribeToRoom(bo, otherRoomId));
    IntStream.range(1, 4).forEach(_ -> keepOpen(subscribeToRoom(anonymous, otherRoomId)));
    assertSocketRefused(anonymous.connect(otherRoomId), "RATE_LIMITED", "on this server");
    joiningSocket.sendCommand(JOIN_COMMAND);
    assertThat(spectators.getTotalUsage()).isEqualTo(23);
    assertPlayerCanMove(bo, roomId);

    poll.join().requireSuccess();
    closeConnections();
    waitUntil(
        () -> spectators.getTotalUsage() + getQuotas().subscriptionsByGuest.getTotalUsage() == 0);
  }

  @Test
  void totalBytesOfIncompleteRequestsAreLimited() throws Exception {
    Quota queuedBytes = getQuotas().queuedBytesByAddress;
    String roomId = startDuel();
    String incompleteRequest =
        "POST /api/players HTTP/1.1\r\nContent-Length: 16384\r\n\r\n" + " ".repeat(16_000);
    for (int i = 1; i <= 8; i++) {
      keepOpen(new RawClient(umpire.url())).writeText(incompleteRequest);
    }
    waitUntil(() -> queuedBytes.getTotalUsage() == 8 * incompleteRequest.length());

    keepOpen(new RawClient(umpire.url())).writeText(incompleteRequest).awaitDisconnect();
    bo.sendCommand(roomId, buildPickCommand(bo, roomId, "attack")).requireSuccess();
    closeConnections();
    waitUntil(() -> queuedBytes.getTotalUsage() == 0);
  }

  @Test
  void slowStoreRefusesNewcomersAndStalledStoreAlsoRefusesCommands() {
    String roomId = startDuel();
    String move = buildPickCommand(bo, roomId, "attack");
    TestSocket adaSocket = subscribeToRoom(ada, roomId);
    TestSocket boSocket = subscribeToRoom(bo, roomId);
    var release = blockStoreWriter();
    advanceWithIdleLoops(AdmissionController.SAMPLE_INTERVAL_MS);
    assertThat(getAdmission().findOverloadReason()).isEmpty();

    advanceWithIdleLoops(AdmissionController.BEHIND_THRESHOLD_MS + 1);
    assertNewcomersRefused(roomId, "falling behind");
    adaSocket.send("{'id':'accepted'," + move + "}");
    awaitServerRead(adaSocket);

    advanceWithIdleLoops(AdmissionController.STALL_THRESHOLD_MS);
    assertThat(boSocket.sendCommand(move).path("code").asString()).isEqualTo("UNAVAILABLE");
    assertThat(anonymous.get("health").getStatus()).isEqualTo(503);
    release.complete(null);
    adaSocket.waitUntil("/ack", "accepted");
    awaitStoreWriter();
    advanceWithIdleLoops(AdmissionController.SAMPLE_INTERVAL_MS);
    assertThat(boSocket.sendCommand(move).has("ack")).isTrue();
    anonymous.createGuest("Cy");
  }

  @Test
  void blockedEventLoopCountsAsOverloadUntilItResumes() {
    var release = new CompletableFuture<Void>();
    getEventLoops().getFirst().execute(release::join);
    clock.advanceWithoutTimers(AdmissionController.SAMPLE_INTERVAL_MS);
    getAdmission().findOverloadReason(); // Sends the probes.
    awaitStoreWriter();
    clock.advanceWithoutTimers(AdmissionController.BEHIND_THRESHOLD_MS + 1);
    Optional<String> reasonWhileBlocked = getAdmission().findOverloadReason();
    release.complete(null);

    assertThat(reasonWhileBlocked).contains("the server is falling behind");
    ada.get("health").requireSuccess();
    clock.awaitQueuedTasks(); // The late probe completes, and sends another.
    clock.advance(AdmissionController.SAMPLE_INTERVAL_MS);
    assertThat(getAdmission().findOverloadReason()).isEmpty();
  }

  /** Lets the loops' probes complete first, so that only the store's probe can be late. */
  private void advanceWithIdleLoops(long durationMs) {
    clock.awaitQueuedTasks();
    clock.advanceWithoutTimers(durationMs);
  }

  private <T extends AutoCloseable> T keepOpen(T connection) {
    openConnections.add(connection);
    return connection;
  }

  /** The player reads the turn, because an anonymous read could be refused. */
  private void assertPlayerCanMove(TestClient player, String roomId) {
    TestSocket socket = keepOpen(subscribeToRoom(player, roomId));
    assertThat(socket.sendCommand(buildPickCommand(player, roomId, "attack")).has("ack")).isTrue();
  }

  private void assertNewcomersRefused(String roomId, String reason) {
    List<Supplier<TestResponse>> requests =
        List.of(
            () -> anonymous.post("api/players", "{'name':'Cy'}"),
            () -> ada.post("api/rooms", "{'game':'relay'}"),
            () -> anonymous.getRoom(roomId));
    for (Supplier<TestResponse> request : requests) {
      TestResponse response = request.get();
      // At the limit, the next connection evicts a socket unless the server has closed this one.
      clock.awaitQueuedTasks();
      assertProblem(response, 503, "UNAVAILABLE", reason);
      assertThat(response.getHeader("Retry-After")).isEqualTo("5");
    }
  }

  private static void assertSocketRefused(TestSocket socket, String code, String reason) {
    assertThat(socket.nextMessage().toString()).contains(code, reason).doesNotContain("seats");
    assertThat(socket.nextMessage().path("status").asInt()).as("try again later").isEqualTo(1013);
  }
}
