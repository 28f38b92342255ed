package umpire.cli.soak;

import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import umpire.api.Chance;
import umpire.api.Seating;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.RawSocket;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.Refusal;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** New guests in a new room, each with a socket. */
final class SoakRoom {
  private static final Set<String> FAILURE_TYPES_AND_CODES =
      Set.of("closed", Refusal.UNAVAILABLE, Refusal.RATE_LIMITED);

  private final URI server;
  private final GameSetup setup;
  private final boolean mayAbandon;
  private final ChurnCounters counters;
  private final Chance chance;
  private final GameDefinition game;
  private final List<PlayerConnection> players = new ArrayList<>();
  private String roomId = "";

  SoakRoom(URI server, GameSetup setup, boolean mayAbandon, ChurnCounters counters, Chance chance) {
    this.server = server;
    this.setup = setup;
    this.mayAbandon = mayAbandon;
    this.counters = counters;
    this.chance = chance;
    game = setup.getGame();
  }

  void start() {
    List<TestClient> guests =
        Stream.generate(() -> new TestClient(server).createGuest("Soak"))
            .limit(setup.playerCount())
            .toList();
    if (mayAbandon && !setup.isWorld() && chance.below(4) == 0) {
      createRoom(guests.getFirst()); // No client ever connects to this one.
    }
    roomId = createRoom(guests.getFirst());
    guests.forEach(guest -> players.add(new PlayerConnection(guest)));
    players.forEach(player -> player.applyMessage(player.socket.nextMessage()));
    for (PlayerConnection player : players.subList(1, players.size())) {
      player.sendCommand(Commands.formatJoin(Commands.chooseFirstMove(game, chance)));
    }
    if (setup.requiresStartCommand()) {
      players.getFirst().sendCommand("'type':'start'");
    }
  }

  /** Sends a move for each player who has one, or a rematch request after the match has ended. */
  void playTurn() {
    for (int seat = 0; seat < players.size(); seat++) {
      PlayerConnection player = players.get(seat);
      player.socket.drainMessages().forEach(player::applyMessage);
      Optional<String> move =
          setup.isWorld()
              ? Optional.of("{'type':'walk','x':%d,'z':60}".formatted(chance.between(102, 108)))
              : Commands.chooseMove(game, seat, player.match, chance);
      if (move.isPresent() && player.sendCommand(Commands.formatMove(player.match, move.get()))) {
        counters.moves().increment();
      } else if (player.match.has("outcome") && game.getInfo().seating() == Seating.FIXED) {
        player.sendCommand("'type':'rematch'");
      }
    }
  }

  /**
   * Releases or abandons the seats, and closes or aborts each socket.
   *
   * @param onUnresponsiveSocket takes ownership of each socket that is left open
   */
  void leave(Consumer<RawSocket> onUnresponsiveSocket) throws IOException {
    boolean abandon = mayAbandon && chance.below(2) == 0;
    for (PlayerConnection player : players) {
      if (!abandon) {
        player.sendCommand("'type':'leave'");
      } else if (chance.below(6) == 0) {
        var unresponsive = new RawSocket(server);
        onUnresponsiveSocket.accept(unresponsive);
        unresponsive.connectToRoom(roomId, player.guest);
        counters.sockets().increment();
      }
      if (chance.below(2) == 0) {
        WebSocket webSocket = player.socket.getWebSocket();
        webSocket.sendClose(WebSocket.NORMAL_CLOSURE, "").exceptionally(_ -> null).join();
      }
    }
    abortSockets();
  }

  void abortSockets() {
    players.forEach(player -> player.socket.close());
  }

  private String createRoom(TestClient host) {
    counters.rooms().increment();
    return host.post("api/rooms", setup.formatCreateRequest(Commands.chooseFirstMove(game, chance)))
        .requireSuccess()
        .getField("/room/id");
  }

  private final class PlayerConnection {
    final TestClient guest;
    final TestSocket socket;
    JsonNode match = MissingNode.getInstance();

    PlayerConnection(TestClient guest) {
      this.guest = guest;
      socket = guest.connect(roomId);
      counters.sockets().increment();
    }

    /** Returns whether the command was accepted. */
    boolean sendCommand(String fields) {
      socket.send(Commands.formatCommand(TestClient.nextCommandId(), fields));
      return socket
          .waitUntil(message -> applyMessage(message).has("ack") || message.has("id"))
          .has("ack");
    }

    JsonNode applyMessage(JsonNode message) {
      String typeOrCode = message.path("code").asString(message.path("type").asString());
      if (FAILURE_TYPES_AND_CODES.contains(typeOrCode)) {
        throw new AssertionError("room " + roomId + " sent " + message);
      }
      match = message.optional("match").orElse(match);
      return message;
    }
  }
}
