package umpire.cli.load;

import java.net.HttpURLConnection;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/** Plays over HTTP requests and long polling. */
final class PollingConnection implements RoomConnection {
  private final TestClient player;
  private final String roomId;
  private JsonNode match = MissingNode.getInstance();
  private String etag = "none";

  PollingConnection(TestClient player, String roomId) {
    this.player = player;
    this.roomId = roomId;
  }

  @Override
  public JsonNode getMatch() {
    return match;
  }

  @Override
  public void awaitFrame() {
    applyResponse(player.withHeader("If-None-Match", etag).getRoom(roomId + "?wait=25"));
  }

  @Override
  public boolean sendCommand(String fields) {
    TestResponse response = player.sendCommand(roomId, fields);
    if (response.getStatus() == HttpURLConnection.HTTP_CONFLICT) {
      return false;
    }
    applyResponse(response);
    return true;
  }

  private void applyResponse(TestResponse response) {
    if (response.getStatus() != HttpURLConnection.HTTP_NOT_MODIFIED) {
      match = response.requireSuccess().getJson().path("match");
      etag = response.getHeader("ETag");
    }
  }
}
