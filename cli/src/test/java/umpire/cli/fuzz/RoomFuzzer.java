package umpire.cli.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.SocketException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.cli.fuzz.CommandGenerator.GeneratedCommand;
import umpire.cli.fuzz.MessageMutator.Mutation;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.LoadShedding;
import umpire.cli.harness.RawSocket;
import umpire.cli.harness.Waits;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.Refusal;
import umpire.testkit.network.TestClient;

/** Repeatedly creates a room of one game, and sends commands to it as several guests. */
final class RoomFuzzer {
  private static final Duration RAW_IDLE_TIMEOUT = Duration.ofMillis(200);
  private static final Pattern SERVER_ERROR = Pattern.compile("^HTTP/1.. 5|UNAVAILABLE");
  private static final List<String> RAW_REQUEST_TARGETS =
      List.of(
          "POST /api/rooms/%s/commands",
          "GET /api/rooms/%s?wait=1", "GET /r/%s", "GET /api/matches/%s/replay");

  private final URI server;
  private final GameDefinition game;
  private final GameSetup setup;
  private final FuzzReport report;
  private final Chance chance;
  private final CommandGenerator generator;
  private final MessageMutator mutator;
  private List<TestClient> guests = List.of();
  private byte[] lastInput = {};
  private int remainingCount;

  RoomFuzzer(URI server, GameCatalog catalog, GameSetup setup, FuzzReport report, Chance chance) {
    this.server = server;
    this.setup = setup;
    this.report = report;
    this.chance = chance;
    game = catalog.requireGame(setup.gameId());
    generator = new CommandGenerator(catalog, chance);
    mutator = new MessageMutator(chance);
  }

  /** Stops early after any failure of the run. */
  void sendCommands(int commandCount) {
    remainingCount = commandCount;
    try {
      while (remainingCount > 0 && report.listFailures().isEmpty()) {
        fuzzRoom(createRoomWithRetry());
      }
    } catch (IOException | RuntimeException | AssertionError e) {
      report.recordFailure(setup + ": " + e + ", after " + FuzzReport.escapeBytes(lastInput));
    }
  }

  private String createRoomWithRetry() {
    while (true) {
      try {
        return createRoom();
      } catch (AssertionError e) {
        if (!LoadShedding.isReportedIn(e.getMessage())) {
          throw e;
        }
        Waits.sleepMs(LoadShedding.RETRY_DELAY_MS);
      }
    }
  }

  private String createRoom() {
    // A guest keeps its inventory, and the last world's items have been dropped or staked.
    if (guests.isEmpty() || setup.isWorld()) {
      guests =
          Stream.generate(() -> new TestClient(server).createGuest("Fuzz"))
              .limit(setup.playerCount())
              .toList();
    }
    TestClient host = guests.getFirst();
    postMutated(host, "api/players", "{'name':'Ada'}");
    postMutated(host, "api/rooms", formatCreateRequest());
    return host.post("api/rooms", formatCreateRequest()).requireSuccess().getField("/room/id");
  }

  private String formatCreateRequest() {
    return setup.formatCreateRequest(Commands.chooseFirstMove(game, chance));
  }

  private void postMutated(TestClient sender, String path, String validJson) {
    Mutation mutation = chance.pick(List.of(Mutation.values()));
    lastInput = mutator.mutate(mutation, validJson.replace('\'', '"'));
    String result = FuzzClient.toResult(sender.send("POST", path, lastInput).join());
    report.checkResult("POST " + path, mutation.name(), result, lastInput);
  }

  private void fuzzRoom(String roomId) throws IOException {
    List<FuzzClient> clients = Lists.map(guests, guest -> new FuzzClient(guest, roomId, report));
    int maxCommandCount = setup.isWorld() ? 4000 : 800;
    try {
      boolean isDone = false;
      for (int i = 0; !isDone && i < maxCommandCount && remainingCount > 0; i++) {
        clients.forEach(FuzzClient::drainMessages);
        String phase = clients.getFirst().getPhase();
        boolean isClosed =
            sendCommand(clients, roomId).equals(Refusal.NOT_FOUND)
                && guests.getFirst().getRoom(roomId).getStatus() == 404;
        remainingCount--;
        isDone = isClosed || (phase.equals("link-fight ended") && chance.below(30) == 0);
      }
    } finally {
      clients.forEach(FuzzClient::close);
    }
  }

  /** Generates and sends one command, and returns its result. */
  private String sendCommand(List<FuzzClient> clients, String roomId) throws IOException {
    FuzzClient randomSender = chance.pick(clients);
    int percentile = chance.below(100);
    Optional<GeneratedCommand> valid =
        percentile < 30 || percentile >= 90 ? generator.generateValid(clients) : Optional.empty();
    GeneratedCommand command = valid.orElseGet(() -> generator.generateRandom(randomSender));
    String strategy = valid.isPresent() ? "VALID" : "RANDOM";
    if (percentile >= 75) {
      Mutation mutation = chance.pick(MessageMutator.WEIGHTED_MUTATIONS);
      strategy = mutation.name();
      lastInput = mutator.mutate(mutation, command.json());
    } else if (percentile >= 73) {
      strategy = "REPEAT";
    } else {
      lastInput = command.json().getBytes(UTF_8);
    }

    FuzzClient sender = command.sender();
    String phase = sender.getPhase();
    int permille = chance.below(1000);
    String result;
    if (permille < 5) {
      strategy = "TRANSPORT";
      result = sendWithMutatedTransport(sender.getGuest(), roomId);
    } else if (permille < 120) {
      result = sender.sendOverHttp(lastInput);
    } else {
      result = sender.sendOverSocket(lastInput, chance);
    }
    report.recordCommand(phase, strategy, result, lastInput);
    return result;
  }

  /** Sends the last input in a mutated WebSocket frame or HTTP request. */
  private String sendWithMutatedTransport(TestClient sender, String roomId) throws IOException {
    try (var socket = new RawSocket(server)) {
      if (chance.below(2) == 0) {
        socket.connectToRoom(roomId, sender);
        lastInput = RawSocket.encodeTextFrame(lastInput);
        lastInput[chance.below(4)] ^= (byte) (1 << chance.below(8));
      } else {
        lastInput = mutator.mutateBytes(encodeHttpRequest(sender, roomId, lastInput));
      }
      socket.write(lastInput);
      String response = socket.readUntilIdle(RAW_IDLE_TIMEOUT);
      if (LoadShedding.isReportedIn(response)) {
        return FuzzReport.SHED;
      }
      return SERVER_ERROR.matcher(response).find() ? Refusal.UNAVAILABLE : FuzzReport.NO_CODE;
    } catch (SocketException _) {
      return FuzzReport.NO_CODE;
    }
  }

  private byte[] encodeHttpRequest(TestClient sender, String roomId, byte[] body) {
    String head =
        """
        %s HTTP/1.1\r
        Host: x\r
        Origin: http://x\r
        Authorization: Bearer %s\r
        Connection: close\r
        Content-Length: %d\r
        \r
        """
            .formatted(
                chance.pick(RAW_REQUEST_TARGETS).formatted(roomId),
                sender.getGuest().token(),
                body.length);
    return (head + new String(body, ISO_8859_1)).getBytes(ISO_8859_1);
  }
}
