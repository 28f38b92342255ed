package umpire.cli.load;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;
import umpire.api.Require;
import umpire.api.Seating;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.Seed;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/** Plays a game's default bot in every seat of concurrent matches, as real clients of a server. */
public final class LoadGenerator {
  private final URI server;
  private final GameDefinition game;
  private final RawJson roomOptions;
  private final boolean useHttp;
  private final LoadStatistics statistics = new LoadStatistics();
  private final Chance chance = () -> ThreadLocalRandom.current().nextLong();

  /** Completes at the end of the run, or exceptionally at the first failure of any thread. */
  private final CompletableFuture<Void> completion = new CompletableFuture<>();

  /** Throws {@link IllegalArgumentException} if bots cannot play a match of {@code game}. */
  public LoadGenerator(URI server, GameDefinition game, String roomOptions, boolean useHttp) {
    this.server = server;
    this.game = game;
    this.roomOptions = game.parseOptions(Optional.of(new RawJson(roomOptions)));
    this.useHttp = useHttp;
    Require.that(
        !game.getInfo().bots().isEmpty() && game.getManifest().world().isEmpty(),
        game.getInfo().id() + " has no matches that bots can play by themselves");
  }

  /** Returns after {@code duration}. Matches that are then in progress are not stopped. */
  @SuppressWarnings("FutureReturnValueIgnored") // Each thread reports its failure to `completion`.
  public LoadStatistics run(int concurrentMatches, Duration duration)
      throws IOException, InterruptedException {
    for (int i = 0; i < concurrentMatches; i++) {
      runAsync(this::playMatches);
    }
    try {
      completion.completeOnTimeout(null, duration.toMillis(), TimeUnit.MILLISECONDS).get();
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      throw new IOException(
          cause instanceof ConnectException
              ? "cannot connect to " + server
              : "the load test failed: " + cause.getMessage(),
          e);
    }
    return statistics;
  }

  /** Plays one match to its end, between new guests, and returns the id of its room. */
  public String playSingleMatch() {
    return playMatch(createPlayers());
  }

  private void playMatches() {
    List<TestClient> players = createPlayers();
    while (!completion.isDone()) {
      playMatch(players);
    }
  }

  private List<TestClient> createPlayers() {
    int seatCount = Math.clamp(2, game.getInfo().minSeats(), game.getInfo().maxSeats());
    return IntStream.range(0, seatCount)
        .mapToObj(seat -> new TestClient(server).createGuest("Load " + seat))
        .toList();
  }

  private String playMatch(List<TestClient> players) {
    String roomId = startMatch(players);
    IntStream.range(0, players.size())
        .mapToObj(seat -> runAsync(() -> playSeat(players.get(seat), roomId, seat)))
        .toList()
        .forEach(CompletableFuture::join);
    statistics.recordMatch();
    return roomId;
  }

  /** Starts a match between {@code players} in a new room, and returns the room's id. */
  private String startMatch(List<TestClient> players) {
    TestClient host = players.getFirst();
    String fields = "'game':'" + game.getInfo().id() + "','options':" + escapeJson(roomOptions);
    TestResponse response = takeSeat(0, move -> host.post("api/rooms", "{" + fields + move + "}"));
    String roomId = response.getField("/room/id");
    for (int seat = 1; seat < players.size(); seat++) {
      TestClient player = players.get(seat);
      response = takeSeat(seat, move -> player.sendCommand(roomId, "'type':'join'" + move));
    }
    if (response.getField("/room/status").equals("lobby")) {
      host.sendCommand(roomId, "'type':'start'").requireSuccess();
    }
    return roomId;
  }

  /**
   * Takes a seat. With open seating, the request includes the bot's first move.
   *
   * @param sendRequest is given the JSON of the move field with a leading comma, or ""
   */
  private TestResponse takeSeat(int seat, Function<String, TestResponse> sendRequest) {
    if (game.getInfo().seating() == Seating.FIXED) {
      return sendRequest.apply("").requireSuccess();
    }
    Seed seed = Seed.generate(ThreadLocalRandom.current());
    var setup = new MatchSetup("", game.getInfo().id(), 0, 1, roomOptions, seed, 0, 0);
    RawJson initialView = Match.start(game, setup).renderView(Optional.empty()).json();
    String moveField =
        game.chooseDefaultBotMove(seat, initialView, chance)
            .map(move -> ",'move':" + escapeJson(move))
            .orElse("");
    long sentAtNanos = System.nanoTime();
    TestResponse response = sendRequest.apply(moveField).requireSuccess();
    statistics.recordMove(System.nanoTime() - sentAtNanos);
    return response;
  }

  private void playSeat(TestClient player, String roomId, int seat) {
    try (RoomConnection connection =
        useHttp ? new PollingConnection(player, roomId) : new SocketConnection(player, roomId)) {
      while (!connection.getMatch().has("outcome")) {
        JsonNode match = connection.getMatch();
        Optional<String> command = chooseMoveCommand(seat, match);
        long sentAtNanos = System.nanoTime();
        if (command.isPresent() && connection.sendCommand(command.get())) {
          statistics.recordMove(System.nanoTime() - sentAtNanos);
        } else if (connection.getMatch().equals(match)) {
          connection.awaitFrame();
        }
      }
    }
  }

  private Optional<String> chooseMoveCommand(int seat, JsonNode match) {
    if (!match.path("yourMove").asBoolean(false)) {
      return Optional.empty();
    }
    return game.chooseDefaultBotMove(seat, new RawJson(match.path("view").toString()), chance)
        .map(move -> "'type':'move','turn':" + match.path("turn") + ",'move':" + escapeJson(move));
  }

  private CompletableFuture<Void> runAsync(Runnable task) {
    return CompletableFuture.runAsync(task, Thread::startVirtualThread)
        .whenComplete((_, failure) -> {
          if (failure != null) {
            completion.completeExceptionally(failure);
          }
        });
  }

  /** Escapes apostrophes, which {@link TestClient} would turn into quotation marks. */
  private static String escapeJson(RawJson json) {
    return json.json().replace("'", "\\u0027");
  }
}
