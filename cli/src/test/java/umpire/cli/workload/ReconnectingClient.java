package umpire.cli.workload;

import static umpire.cli.workload.ServerPool.RESPONSE_TIMEOUT;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import umpire.cli.harness.Commands;
import umpire.cli.harness.Waits;
import umpire.engine.protocol.Refusal;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/**
 * One player in one room, with a thread that keeps a socket open. On each new socket it resends the
 * unanswered command, and also the last acknowledged one, which the server must only acknowledge.
 */
final class ReconnectingClient implements AutoCloseable {
  private static final Set<String> RETRYABLE_CODES =
      Set.of(Refusal.UNAVAILABLE, Refusal.RATE_LIMITED, Refusal.SUSPENDED);

  private record SentCommand(String id, String json, CompletableFuture<String> result) {}

  private final ServerPool servers;
  private final WorkloadRecorder recorder;
  private final TestClient player;
  private final String gameId;
  private final String roomId;
  private final Thread thread;

  /** The last is in use. The others stay open until it works, so that the player stays online. */
  private final List<TestSocket> sockets = new ArrayList<>();

  private Optional<SentCommand> pending = Optional.empty();
  private Optional<SentCommand> lastAcknowledged = Optional.empty();
  private boolean pendingWasWritten;
  private volatile Instant pendingSince = Instant.MAX;
  private volatile JsonNode room = MissingNode.getInstance();
  private volatile JsonNode match = MissingNode.getInstance();

  ReconnectingClient(
      ServerPool servers,
      WorkloadRecorder recorder,
      TestClient player,
      int firstServerIndex,
      String gameId,
      String roomId) {
    this.servers = servers;
    this.recorder = recorder;
    this.player = player;
    this.gameId = gameId;
    this.roomId = roomId;
    thread = Thread.startVirtualThread(() -> maintainConnection(firstServerIndex));
  }

  JsonNode getRoom() {
    return room;
  }

  JsonNode getMatch() {
    return match;
  }

  /** Sends a command with a new id. The result is {@link Commands#ACCEPTED} or an error code. */
  synchronized CompletableFuture<String> sendCommand(String fields) {
    String id = TestClient.nextCommandId();
    var command =
        new SentCommand(id, Commands.formatCommand(id, fields), new CompletableFuture<>());
    pending = Optional.of(command);
    pendingWasWritten = false;
    writePending();
    return command.result();
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void maintainConnection(int firstServerIndex) {
    try {
      for (int serverIndex = firstServerIndex; ; serverIndex++) {
        servers.tryOpenSocket(player, serverIndex, roomId).ifPresent(this::readMessages);
        Waits.sleepMs(ServerPool.RETRY_DELAY_MS);
      }
    } catch (CancellationException _) {
      closeOldSockets(0);
    } catch (RuntimeException e) {
      reportViolation(e.toString());
    }
  }

  /** Returns when the socket closes, or when a ping or a command times out. */
  private void readMessages(TestSocket socket) {
    resumeSession(socket);
    boolean usable = true;
    for (int idlePolls = 0; usable && idlePolls < 2; ) {
      Optional<JsonNode> message = socket.pollMessage(RESPONSE_TIMEOUT.dividedBy(2));
      idlePolls = message.isPresent() ? 0 : idlePolls + 1;
      usable =
          message.map(this::handleMessage).orElseGet(() -> tryWrite("{'type':'ping'}"))
              && pendingSince.isAfter(Instant.now().minus(RESPONSE_TIMEOUT));
    }
  }

  private synchronized void resumeSession(TestSocket socket) {
    sockets.add(socket);
    tryWrite("{'type':'hello','token':'" + player.getGuest().token() + "'}");
    lastAcknowledged.ifPresent(command -> tryWrite(command.json()));
    if (pending.isPresent() && pendingWasWritten) {
      recorder.recordResend();
    }
    writePending();
  }

  /** Returns whether the socket is still usable. */
  private synchronized boolean handleMessage(JsonNode message) {
    String type = message.path("type").asString();
    if (type.equals("closed")) {
      sockets.removeLast().close();
      return false;
    }
    String code = message.path("code").asString("");
    if (message.at("/room/suspended").asBoolean(false)) {
      return false;
    }
    if (type.equals("frame")) {
      closeOldSockets(1);
      applyFrame(message);
      completePending(message.path("ack").asString(""), Commands.ACCEPTED);
    } else if (type.equals("error") && !RETRYABLE_CODES.contains(code)) {
      String id = message.path("id").asString("");
      if (id.isEmpty() || lastAcknowledged.filter(command -> command.id().equals(id)).isPresent()) {
        reportViolation("a socket, or an acknowledged command, was refused: " + message);
      }
      completePending(id, code);
    }
    return !RETRYABLE_CODES.contains(code);
  }

  private void applyFrame(JsonNode frame) {
    JsonNode nextMatch = frame.optional("match").orElse(match);
    if (nextMatch.path("turn").asLong(0) < match.path("turn").asLong(0)) {
      reportViolation("the turn decreased from " + match + " to " + nextMatch);
    }
    room = frame.optional("room").orElse(room);
    match = nextMatch;
  }

  private void completePending(String id, String result) {
    Optional<SentCommand> answered = pending.filter(command -> command.id().equals(id));
    if (answered.isPresent()) {
      lastAcknowledged = result.equals(Commands.ACCEPTED) ? answered : lastAcknowledged;
      pending = Optional.empty();
      pendingSince = Instant.MAX;
      answered.get().result().complete(result);
    }
  }

  private void writePending() {
    if (pending.isPresent()) {
      pendingSince = Instant.now();
      pendingWasWritten |= tryWrite(pending.get().json());
    }
  }

  private synchronized boolean tryWrite(String json) {
    if (sockets.isEmpty()) {
      return false;
    }
    try {
      sockets.getLast().send(json);
      return true;
    } catch (CompletionException _) {
      return false;
    }
  }

  private synchronized void closeOldSockets(int keepCount) {
    while (sockets.size() > keepCount) {
      sockets.removeFirst().close();
    }
  }

  private void reportViolation(String description) {
    recorder.recordViolation(gameId + " in room " + roomId + ": " + description);
  }
}
