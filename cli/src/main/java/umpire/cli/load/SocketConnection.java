package umpire.cli.load;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** Plays over a WebSocket. */
final class SocketConnection implements RoomConnection {
  private final TestSocket socket;
  private JsonNode match = MissingNode.getInstance();

  SocketConnection(TestClient player, String roomId) {
    socket = player.connect(roomId);
  }

  @Override
  public JsonNode getMatch() {
    return match;
  }

  @Override
  public void awaitFrame() {
    socket.waitUntil(message -> applyMessage(message).has("match"));
  }

  @Override
  public boolean sendCommand(String fields) {
    socket.send("{'id':'" + TestClient.nextCommandId() + "'," + fields + "}");
    return socket
        .waitUntil(message -> applyMessage(message).has("ack") || message.has("id"))
        .has("ack");
  }

  @Override
  public void close() {
    socket.close();
  }

  private JsonNode applyMessage(JsonNode message) {
    match = message.optional("match").orElse(match);
    return message;
  }
}
