package umpire.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import umpire.api.Chance;
import umpire.api.Outcome;
import umpire.cli.harness.Commands;
import umpire.cli.harness.LoadShedding;
import umpire.engine.protocol.Refusal;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** One guest in one room. Each send blocks until it has a result: an error code, or accepted. */
final class FuzzClient implements AutoCloseable {
  private final TestClient guest;
  private final String roomId;
  private final FuzzReport report;
  private Optional<TestSocket> socket = Optional.empty();
  private JsonNode room = MissingNode.getInstance();
  private JsonNode match = MissingNode.getInstance();

  FuzzClient(TestClient guest, String roomId, FuzzReport report) {
    this.guest = guest;
    this.roomId = roomId;
    this.report = report;
    connect();
  }

  static String toResult(TestResponse response) {
    if (LoadShedding.isReportedIn(response.getText())) {
      return FuzzReport.SHED;
    } else if (response.getStatus() < 300) {
      return Commands.ACCEPTED;
    }
    return response.getStatus() < 500 ? response.getField("/code") : Refusal.UNAVAILABLE;
  }

  TestClient getGuest() {
    return guest;
  }

  JsonNode getRoom() {
    return room;
  }

  JsonNode getMatch() {
    return match;
  }

  /** Returns the game's id and the room's phase, as in this guest's latest frame. */
  String getPhase() {
    String status = room.path("status").asString("");
    JsonNode view = status.equals("playing") ? match.path("view") : MissingNode.getInstance();
    return room.path("game").asString("")
        + " "
        + view.path("phase").asString(view.at("/duel/state").asString(status));
  }

  void drainMessages() {
    socket.ifPresent(open -> open.drainMessages().forEach(this::handleMessage));
  }

  String sendOverHttp(byte[] command) {
    return toResult(guest.send("POST", "api/rooms/" + roomId + "/commands", command).join());
  }

  /** Falls back to HTTP while disconnected. Invalid UTF-8 is sent as a binary message. */
  String sendOverSocket(byte[] message, Chance chance) {
    if (socket.isEmpty() && chance.below(4) == 0) {
      connect();
    }
    if (socket.isEmpty()) {
      return sendOverHttp(message);
    }
    WebSocket webSocket = socket.get().getWebSocket();
    String text = new String(message, UTF_8);
    (Arrays.equals(text.getBytes(UTF_8), message)
            ? webSocket.sendText(text, true)
            : webSocket.sendBinary(ByteBuffer.wrap(message), true))
        .exceptionally(_ -> webSocket)
        .join();
    Optional<String> result = Optional.empty();
    while (result.isEmpty()) {
      result = handleMessage(socket.orElseThrow().nextMessage());
    }
    return result.get();
  }

  @Override
  public void close() {
    socket.ifPresent(TestSocket::close);
    socket = Optional.empty();
  }

  private void connect() {
    socket = Optional.of(guest.connect(roomId));
    if (handleMessage(socket.get().nextMessage()).isPresent()) {
      close();
    }
  }

  /** Returns the result that {@code message} reports, or empty if it is not a response. */
  private Optional<String> handleMessage(JsonNode message) {
    if (LoadShedding.isReportedIn(message.path("message").asString(""))) {
      return Optional.of(FuzzReport.SHED);
    }
    room = message.optional("room").orElse(room);
    match = message.optional("match").orElse(match);
    if (message.at("/match/outcome/reason").asString("").equals(Outcome.RULES_ERROR.reason())
        || message.path("code").asString("").equals(Refusal.UNAVAILABLE)) {
      report.recordFailure("room " + roomId + " sent " + message);
    }
    return switch (message.path("type").asString()) {
      case "closed" -> {
        close();
        yield Optional.of(FuzzReport.NO_CODE);
      }
      case "error" -> Optional.of(message.path("code").asString());
      case "pong" -> Optional.of(Commands.ACCEPTED);
      default -> message.has("ack") ? Optional.of(Commands.ACCEPTED) : Optional.empty();
    };
  }
}
