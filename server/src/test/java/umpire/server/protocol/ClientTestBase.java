package umpire.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/** Provides two guests and an anonymous client, and helpers that set up a match between them. */
@Timeout(60)
public abstract class ClientTestBase {
  protected static final String DUEL_OPTIONS = "{'countdownMs':0,'pauseMs':0,'roundMs':60000}";
  protected static final String JOIN_COMMAND = "'type':'join'";
  protected static final String QUEUE_PATH = "api/games/arena-duel/queue";

  protected TestClient anonymous;
  protected TestClient ada;
  protected TestClient bo;

  /** Creates the clients. Given three {@code nodes}, each client uses a different one. */
  protected void createClients(List<URI> nodes) {
    anonymous = new TestClient(nodes.getFirst());
    ada = anonymous.createGuest("Ada").withServer(nodes.get(1 % nodes.size()));
    bo = anonymous.createGuest("Bo").withServer(nodes.getLast());
  }

  /** Starts an Arena Duel between Ada and Bo, and returns its room's id. */
  protected String startDuel() {
    String roomId = ada.createRoom("arena-duel", DUEL_OPTIONS);
    bo.sendCommand(roomId, JOIN_COMMAND).requireSuccess();
    return roomId;
  }

  /** Returns the fields of a command that picks {@code action} in the duel's current turn. */
  protected String buildPickCommand(String roomId, String action) {
    return buildPickCommand(anonymous, roomId, action);
  }

  /** As {@link #buildPickCommand(String, String)}, but {@code reader} reads the turn. */
  protected static String buildPickCommand(TestClient reader, String roomId, String action) {
    return "'type':'move','turn':%s,'move':{'type':'pick','action':'%s'}"
        .formatted(reader.getRoom(roomId).getField("/match/turn"), action);
  }

  protected static void assertProblem(
      TestResponse response, int status, String code, String detailFragment) {
    assertThat(response.getStatus() + " " + response.getField("/code"))
        .isEqualTo(status + " " + code);
    assertThat(response.getHeader("Content-Type")).isEqualTo("application/problem+json");
    assertThat(response.getField("/detail")).contains(detailFragment);
  }

  protected static String getPlayerPath(TestClient player, String subpath) {
    return "api/players/" + player.getGuest().id() + "/" + subpath;
  }

  protected TestResponse redeemHandover(String secret, String requestId) {
    return anonymous.post("api/takeovers", "{'secret':'" + secret + "','id':'" + requestId + "'}");
  }

  /** Replaces the token of {@code player}, whose client keeps the old one. */
  protected void moveToNewDevice(TestClient player) {
    String secret =
        player.post(getPlayerPath(player, "handover"), "").requireSuccess().getField("/secret");
    redeemHandover(secret, "move").requireSuccess();
  }
}
