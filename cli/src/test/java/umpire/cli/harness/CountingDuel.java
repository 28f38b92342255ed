package umpire.cli.harness;

import java.net.URI;
import java.util.List;
import tools.jackson.databind.JsonNode;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/** An Arena Duel in which both players only defend, so any view shows the number of moves. */
public final class CountingDuel {
  private final List<TestClient> players;
  private final String roomId;
  private int acknowledgedCount;
  private String turn;

  public CountingDuel(TestClient client) {
    TestClient host = client.createGuest("Ada");
    TestClient opponent = client.createGuest("Bo");
    players = List.of(host, opponent);
    roomId = host.createRoom("arena-duel", "{'countdownMs':0,'pauseMs':0,'roundMs':60000}");
    turn = opponent.sendCommand(roomId, "'type':'join'").requireSuccess().getField("/match/turn");
  }

  /**
   * Returns the number of moves that {@code message} shows, or a negative one if it has no view.
   */
  public static int countMoves(JsonNode message) {
    JsonNode view = message.at("/match/view");
    return 2 * (view.path("round").asInt(0) - 1)
        + (view.at("/fighters/0/locked").asBoolean(false) ? 1 : 0);
  }

  public String getRoomId() {
    return roomId;
  }

  public int getAcknowledgedCount() {
    return acknowledgedCount;
  }

  /** Sends the next move. After a refusal, resends the same move with the same id. */
  public TestResponse sendMove(URI server) {
    String command =
        "{'id':'move%d','type':'move','turn':%s,'move':{'type':'pick','action':'defend'}}"
            .formatted(acknowledgedCount, turn);
    TestClient player = players.get(acknowledgedCount % 2).withServer(server);
    TestResponse response = player.post("api/rooms/" + roomId + "/commands", command);
    if (response.getStatus() == 200) {
      acknowledgedCount++;
      turn = response.getField("/match/turn");
    }
    return response;
  }
}
