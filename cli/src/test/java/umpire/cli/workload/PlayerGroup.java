package umpire.cli.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.cli.workload.ServerPool.ANONYMOUS_CLIENT;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;
import umpire.testkit.network.TestClient;

/** A fixed set of guests who play one game repeatedly, each time in a new room. */
final class PlayerGroup implements Runnable {
  private static final int MAX_THINK_TIME_MS = 150;

  private final ServerPool servers;
  private final WorkloadRecorder recorder;
  private final GameSetup setup;
  private final int firstServerIndex;
  private final Chance chance;
  private final List<TestClient> players = new ArrayList<>();
  private final List<ReconnectingClient> clients = new ArrayList<>();
  private volatile String roomId = "none";
  private volatile Instant lastAcknowledgedMoveSentAt = Instant.MIN;
  private volatile boolean stopRequested;
  private volatile boolean stopped;

  PlayerGroup(
      ServerPool servers,
      WorkloadRecorder recorder,
      GameSetup setup,
      int firstServerIndex,
      Chance chance) {
    this.servers = servers;
    this.recorder = recorder;
    this.setup = setup;
    this.firstServerIndex = firstServerIndex;
    this.chance = chance;
  }

  static void assertAccepted(String description, CompletableFuture<String> result) {
    assertThat(awaitResult(result)).as(description).isEqualTo(Commands.ACCEPTED);
  }

  static boolean isAccepted(CompletableFuture<String> result) {
    return awaitResult(result).equals(Commands.ACCEPTED);
  }

  @Override
  public void run() {
    try {
      while (players.size() < setup.playerCount()) {
        players.add(createGuest());
      }
      Supplier<PlayedMatch> driver =
          switch (setup.gameId()) {
            case GameSetup.WORLD_GAME_ID -> new StakedDuelDriver(this, chance)::playDuel;
            case "pot" -> new PotDriver(this)::playMatch;
            default -> new BotMatchDriver(this, setup, chance)::playMatch;
          };
      do {
        recorder.recordMatch(driver.get());
        closeClients();
      } while (!stopRequested);
    } catch (RuntimeException | AssertionError e) {
      recorder.recordViolation(this + ": " + e);
    } finally {
      closeClients();
      stopped = true;
    }
  }

  /**
   * Creates a room, seats every player, starts the match, and returns the room's id.
   *
   * @param chooseFirstMove returns the move with which the player at an index takes a seat
   */
  String startMatch(IntFunction<Optional<String>> chooseFirstMove) {
    String request = setup.formatCreateRequest(chooseFirstMove.apply(0));
    roomId =
        servers
            .sendWithRetry(players.getFirst(), firstServerIndex, "POST", "api/rooms", request)
            .requireSuccess()
            .getField("/room/id");
    for (TestClient player : players) {
      int serverIndex = firstServerIndex + clients.size();
      clients.add(
          new ReconnectingClient(servers, recorder, player, serverIndex, setup.gameId(), roomId));
    }
    for (int index = 1; index < clients.size(); index++) {
      Optional<String> move = chooseFirstMove.apply(index);
      String join = Commands.formatJoin(move);
      assertAccepted(
          join,
          move.isPresent() ? sendAndRecordMove(index, join) : getClient(index).sendCommand(join));
    }
    if (setup.requiresStartCommand()) {
      assertAccepted("start", sendStartOnceEveryoneIsOnline());
    }
    Waits.waitUntil(
        () -> "the start of the match",
        () -> clients.stream().allMatch(client -> client.getMatch().has("turn")));
    return roomId;
  }

  /** After a restart, the other players may still be reconnecting. */
  private CompletableFuture<String> sendStartOnceEveryoneIsOnline() {
    var result = new AtomicReference<CompletableFuture<String>>();
    Waits.waitUntil(
        () -> "every player to be online",
        () -> {
          result.set(getClient(0).sendCommand("'type':'start'"));
          // While the first player is offline, another one acts as host.
          return !Set.of("PLAYERS_OFFLINE", "NOT_HOST").contains(result.get().join());
        });
    return result.get();
  }

  ReconnectingClient getClient(int playerIndex) {
    return clients.get(playerIndex);
  }

  /** Sends {@code move} for the turn of the match part {@code match}. */
  CompletableFuture<String> sendMove(int playerIndex, JsonNode match, String move) {
    return sendAndRecordMove(playerIndex, Commands.formatMove(match, move));
  }

  void sleepForThinkTime() {
    Waits.sleepMs(chance.below(MAX_THINK_TIME_MS));
  }

  GameSetup getSetup() {
    return setup;
  }

  boolean hasMovedSince(Instant start) {
    return stopped || lastAcknowledgedMoveSentAt.isAfter(start);
  }

  /** Makes the current match the last. */
  void requestStop() {
    stopRequested = true;
  }

  boolean isStopRequested() {
    return stopRequested;
  }

  boolean isStopped() {
    return stopped;
  }

  @Override
  public String toString() {
    return setup.gameId() + " in room " + roomId;
  }

  private static String awaitResult(CompletableFuture<String> result) {
    try {
      return result.get(Waits.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException | ExecutionException | TimeoutException e) {
      throw new AssertionError("a command got no response", e);
    }
  }

  private CompletableFuture<String> sendAndRecordMove(int playerIndex, String fields) {
    Instant sentAt = Instant.now();
    return getClient(playerIndex)
        .sendCommand(fields)
        .whenComplete((result, _) -> {
          if (Commands.ACCEPTED.equals(result)) {
            recorder.recordMove();
            lastAcknowledgedMoveSentAt = sentAt;
          }
        });
  }

  private TestClient createGuest() {
    String request = "{'name':'Player " + players.size() + "'}";
    return ANONYMOUS_CLIENT.withGuest(
        servers.sendWithRetry(ANONYMOUS_CLIENT, firstServerIndex, "POST", "api/players", request));
  }

  private void closeClients() {
    clients.forEach(ReconnectingClient::close);
    clients.clear();
  }
}
