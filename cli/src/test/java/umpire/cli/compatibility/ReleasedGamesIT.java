package umpire.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import umpire.cli.harness.ServerProcess;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** A game jar that was compiled against 0.1.0 runs on the current server. */
@Timeout(120)
class ReleasedGamesIT {
  @TempDir static Path workingDirectory;
  private static ServerProcess server;

  private final TestClient ada = server.createClient().createGuest("Ada");
  private final TestClient bo = server.createClient().createGuest("Bo");

  @BeforeAll
  @Timeout(120)
  static void startServer() throws IOException {
    server = Release.startServer(workingDirectory);
  }

  @AfterAll
  static void stopServer() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void aGameHidesItsSecretsUntilItRevealsThem() {
    String room = ada.createRoom("auction", "{}");
    bo.sendCommand(room, "'type':'join'").requireSuccess();

    assertThat(sendMove(ada, room, "{'amount':10}").getField("/code")).isEqualTo("BAD_REQUEST");
    assertThat(getView(sendMove(ada, room, "{'amount':4}"), "bids")).isEqualTo("[4,null]");
    assertThat(sendMove(ada, room, "{'amount':5}").getField("/code")).isEqualTo("ALREADY_BID");
    assertThat(getView(bo.getRoom(room), "bids")).isEqualTo("[null,null]");

    TestResponse result = sendMove(bo, room, "{'amount':7}");
    assertThat(getView(result, "bids")).isEqualTo("[4,7]");
    assertOutcome(result.getJson(), "[1]", "highest-bid");
    TestResponse transcript =
        bo.get("api/matches/" + result.getField("/room/matchId") + "/transcript").requireSuccess();
    assertThat(transcript.getField("/version")).isEqualTo("2");
  }

  @Test
  void aBotPlaysToTheEnd() {
    String room = ada.createRoom("auction", "{}");
    ada.sendCommand(room, "'type':'addBot','level':'low'").requireSuccess();
    assertThat(getView(sendMove(ada, room, "{'amount':9}"), "events")).contains("botSeated 1");

    assertOutcome(awaitOutcome(room), "[0]", "highest-bid");
  }

  @Test
  void aDeadlineEndsTheMatch() {
    String room = ada.createRoom("auction", "{'timeoutMs':1}");
    bo.sendCommand(room, "'type':'join'").requireSuccess();

    assertOutcome(awaitOutcome(room), "[]", "timeout");
  }

  @Test
  void aGameReceivesPresenceEvents() {
    String room = ada.createRoom("auction", "{}");
    try (TestSocket socket = ada.connect(room)) {
      socket.nextMessage();
      try (TestSocket other = bo.connect(room)) {
        other.sendCommand("'type':'join'");
      }
      JsonNode frame = socket.waitUntil(message -> message.at("/match/view/events").size() > 1);
      assertThat(frame.at("/match/view/events/1").asString()).isEqualTo("presence 1 false");
    }
  }

  @Test
  void aSimpleGamePlaysToTheEnd() {
    String room = ada.createRoom("dice", "{}");
    bo.sendCommand(room, "'type':'join'").requireSuccess();
    ada.sendCommand(room, "'type':'start'").requireSuccess();
    assertThat(sendMove(bo, room, "{}").getField("/code")).isEqualTo("NOT_YOUR_TURN");
    sendMove(ada, room, "{}").requireSuccess();

    TestResponse result = sendMove(bo, room, "{}");
    assertThat(getView(result, "rolls")).matches("\\[[1-6],[1-6]]");
    assertThat(getView(result, "facesVisible")).isEqualTo("false");
    JsonNode rolls = result.getJson().at("/match/view/rolls");
    String winners = rolls.get(0).asInt() >= rolls.get(1).asInt() ? "[0]" : "[1]";
    assertOutcome(result.getJson(), winners, "highest-face");
  }

  @Test
  void aPageIsServedFromTheJar() {
    assertThat(ada.get("pages/dice/page.js").requireSuccess().getText())
        .contains("the highest die wins");
  }

  @Test
  void anEconomyFromAFactoryKeepsHoldingsAndProfilesAcrossRooms() {
    String room = ada.createRoom("market", "{}");
    String payee = bo.sendCommand(room, "'type':'join'").requireSuccess().getField("/room/you");
    sendMove(ada, room, "{'to':" + payee + ",'coins':30}").requireSuccess();

    assertThat(getView(ada.getRoom(ada.createRoom("market", "{}")), "trader"))
        .isEqualTo("{\"coins\":69,\"visitCount\":2}");
    assertThat(getView(bo.getRoom(bo.createRoom("market", "{}")), "trader"))
        .isEqualTo("{\"coins\":130,\"visitCount\":2}");
  }

  private static TestResponse sendMove(TestClient player, String room, String move) {
    String turn = player.getRoom(room).requireSuccess().getField("/match/turn");
    return player.sendCommand(room, "'type':'move','turn':" + turn + ",'move':" + move);
  }

  private static String getView(TestResponse reply, String field) {
    return reply.requireSuccess().getJson().at("/match/view/" + field).toString();
  }

  private JsonNode awaitOutcome(String room) {
    try (TestSocket socket = ada.connect(room)) {
      return socket.waitUntil(frame -> frame.at("/match/outcome").isObject());
    }
  }

  private static void assertOutcome(JsonNode frame, String winners, String reason) {
    assertThat(frame.at("/match/outcome/reason").asString("")).isEqualTo(reason);
    assertThat(frame.at("/match/outcome/winners").toString()).isEqualTo(winners);
  }
}
