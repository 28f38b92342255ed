package umpire.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** The behaviour of guests and their records on any server. */
public abstract class GuestProtocol extends ProtocolTestBase {
  @Test
  void quickMatchPairsTwoGuestsAndRecordsAForfeitBeforeAnyMoveAsUnrated() {
    CompletableFuture<TestResponse> pendingResponse = ada.send("POST", QUEUE_PATH, "");
    String roomId = bo.post(QUEUE_PATH, "").requireSuccess().getField("/room/id");
    assertThat(pendingResponse.join().getField("/room/id")).isEqualTo(roomId);

    bo.sendCommand(roomId, "'type':'leave'").requireSuccess();

    for (TestClient player : List.of(ada, bo)) {
      JsonNode match = player.get(getPlayerPath(player, "matches")).getJson().at("/matches/0");
      assertThat(match.at("/outcome/reason").asString()).isEqualTo("forfeit");
      assertThat(match.has("rating")).isFalse();
    }
  }

  @Test
  void renameAppliesToOpenAndNewRooms() {
    try (TestSocket subscriber = bo.connect(startDuel())) {
      subscriber.nextMessage();
      assertThat(ada.post(getPlayerPath(ada, "name"), "{'name':'  Ada  L. '}").getField("/name"))
          .isEqualTo("Ada L.");
      subscriber.waitUntil("/room/seats/0/name", "Ada L.");
    }
    assertThat(anonymous.getRoom(startDuel()).getField("/room/seats/0/name")).isEqualTo("Ada L.");
    assertProblem(ada.post(getPlayerPath(ada, "name"), "{'name':' '}"), 400, "BAD_REQUEST", "name");
  }

  @Test
  void handoverIsRedeemedOnceAndOnlyByPost() {
    String roomId = startDuel();
    String secret =
        ada.post(getPlayerPath(ada, "handover"), "").requireSuccess().getField("/secret");
    assertThat(anonymous.get("api/takeovers?secret=" + secret).getStatus()).isEqualTo(405);

    TestResponse redemption = redeemHandover(secret, "first").requireSuccess();

    TestClient newDevice =
        anonymous.withHeader("Authorization", "Bearer " + redemption.getField("/token"));
    assertThat(newDevice.getRoom(roomId).getField("/room/you")).isEqualTo("0");
    assertProblem(ada.getRoom(roomId), 401, "BAD_TOKEN", "token");
    assertThat(redeemHandover(secret, "first").getText()).isEqualTo(redemption.getText());
    assertProblem(redeemHandover(secret, "second"), 404, "NOT_FOUND", "used");
  }

  @Test
  void matchHistoryIsPaginated() {
    for (int match = 0; match < 21; match++) {
      ada.sendCommand(startDuel(), "'type':'leave'").requireSuccess();
    }
    TestResponse firstPage = ada.get(getPlayerPath(ada, "matches"));
    TestResponse secondPage =
        ada.get(getPlayerPath(ada, "matches?next=" + firstPage.getField("/next")));

    assertThat(firstPage.getJson().get("matches"))
        .hasSize(20)
        .doesNotContain(secondPage.getJson().at("/matches/0"));
    assertThat(secondPage.getJson().get("matches")).hasSize(1);
    assertThat(secondPage.getJson().has("next")).isFalse();
  }

  @Test
  void roomListShowsOnlyTheCallersSeats() {
    String roomId = startDuel();
    bo.sendCommand(roomId, "'type':'chat','text':'ready?'").requireSuccess();
    ada.sendCommand(roomId, "'type':'chat','text':'yes'").requireSuccess();
    bo.sendCommand(roomId, buildPickCommand(roomId, "attack")).requireSuccess();
    String vacatedRoomId = bo.createRoom("relay", "{}");
    ada.sendCommand(vacatedRoomId, JOIN_COMMAND).requireSuccess();
    ada.sendCommand(vacatedRoomId, "'type':'leave'").requireSuccess();

    TestResponse page = ada.get(getPlayerPath(ada, "rooms")).requireSuccess();

    assertThat(page.getJson().get("rooms").findValuesAsString("id")).containsExactly(roomId);
    assertThat(page.getField("/rooms/0/status")).isEqualTo("playing");
    assertThat(page.getField("/rooms/0/yourMove")).isEqualTo("true");
    assertThat(page.getField("/rooms/0/others/0/name")).isEqualTo("Bo");
    assertThat(page.getField("/rooms/0/lastChatLine/text")).isEqualTo("ready?");
    assertProblem(bo.get(getPlayerPath(ada, "rooms")), 403, "FORBIDDEN", "only");
    assertProblem(anonymous.get(getPlayerPath(ada, "rooms")), 401, "BAD_TOKEN", "token");
    assertProblem(ada.get(getPlayerPath(ada, "rooms?next=x")), 400, "BAD_REQUEST", "next");
  }

  @Test
  void roomListIsPaginated() {
    for (int index = 0; index < 21; index++) {
      ada.createRoom("arena-duel", DUEL_OPTIONS);
    }

    TestResponse firstPage = ada.get(getPlayerPath(ada, "rooms"));
    TestResponse secondPage =
        ada.get(getPlayerPath(ada, "rooms?next=" + firstPage.getField("/next")));

    assertThat(firstPage.getJson().findValuesAsString("id"))
        .hasSize(20)
        .doesNotHaveDuplicates()
        .doesNotContain(secondPage.getField("/rooms/0/id"));
    assertThat(secondPage.getJson().get("rooms")).hasSize(1);
    assertThat(secondPage.getJson().has("next")).isFalse();
  }

  @Test
  void roomListDoesNotMakeThePlayerOnline() {
    String roomId = ada.createRoom("arena-duel", DUEL_OPTIONS);
    try (TestSocket spectator = bo.connect(roomId)) {
      spectator.nextMessage();
      try (TestSocket socket = ada.connect(roomId)) {
        socket.nextMessage();
      }
      spectator.waitUntil("/room/seats/0/online", false);
    }

    assertThat(ada.get(getPlayerPath(ada, "rooms")).getField("/rooms/0/id")).isEqualTo(roomId);
    assertThat(anonymous.getRoom(roomId).getField("/room/seats/0/online")).isEqualTo("false");
  }

  @Test
  void handoverClosesTheOldDevicesSocket() {
    String roomId = startDuel();
    try (TestSocket oldSocket = ada.connect(roomId);
        TestSocket opponentSocket = bo.connect(roomId)) {
      oldSocket.nextMessage();
      opponentSocket.nextMessage();

      moveToNewDevice(ada);

      assertThat(oldSocket.waitUntil("/type", "error").path("code").asString())
          .isEqualTo("BAD_TOKEN");
      assertThat(oldSocket.nextMessage().path("status").asInt()).isEqualTo(1008);
      assertThat(opponentSocket.sendCommand("'type':'chat','text':'hi'").has("ack")).isTrue();
    }
  }

  @Test
  void erasureClosesTheSocketAndTheNameDoesNotReturn() {
    String roomId = bo.createRoom("relay", "{}");
    try (TestSocket oldSocket = ada.connect(roomId)) {
      assertThat(oldSocket.sendCommand(JOIN_COMMAND).has("ack")).isTrue();

      bo.withHeader("Authorization", "Bearer " + ada.getGuest().token())
          .post(getPlayerPath(ada, "erasure"), "")
          .requireSuccess();

      assertThat(oldSocket.waitUntil("/type", "closed").path("status").asInt()).isEqualTo(1013);
    }
    try (TestSocket newSocket = ada.connect(roomId)) {
      newSocket.sendCommand("'type':'leave'");
      newSocket.sendCommand(JOIN_COMMAND);
      assertThat(bo.getRoom(roomId).getText()).contains("Anonymous").doesNotContain("\"Ada\"");
    }
  }

  @Test
  void socketThatWasOpenDuringARenameJoinsWithTheNewName() {
    String roomId = bo.createRoom("relay", "{}");
    try (TestSocket socket = ada.connect(roomId)) {
      socket.nextMessage();

      ada.post(getPlayerPath(ada, "name"), "{'name':'Adele'}").requireSuccess();

      assertThat(socket.sendCommand(JOIN_COMMAND).at("/room/seats").findValuesAsString("name"))
          .contains("Adele");
    }
  }
}
