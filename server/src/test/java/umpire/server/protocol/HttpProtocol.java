package umpire.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.engine.match.Seed;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/** The HTTP behaviour of any server. */
public abstract class HttpProtocol extends ProtocolTestBase {
  @Test
  void longPollCompletesOnOpponentsMoveAndRevealsNoSecret() {
    String roomId = startDuel();
    var poll =
        bo.withHeader("If-None-Match", bo.getRoom(roomId).getHeader("ETag"))
            .send("GET", "api/rooms/" + roomId + "?wait=30", "");

    ada.sendCommand(roomId, buildPickCommand(roomId, "special")).requireSuccess();

    assertThat(poll.join().getField("/match/view/fighters/0/locked")).isEqualTo("true");
    assertThat(poll.join().getText()).doesNotContain("special");
  }

  @Test
  void resendThroughAnyNodeCountsOnce() {
    String roomId = startDuel();
    String chat = "{'id':'once','type':'chat','text':'hi'}";

    for (URI server : servers) {
      assertThat(
              ada.withServer(server)
                  .post("api/rooms/" + roomId + "/commands", chat)
                  .getField("/ack"))
          .isEqualTo("once");
    }

    assertThat(ada.post("api/rooms/" + roomId + "/commands", chat).getJson().get("chat"))
        .hasSize(1);
  }

  @Test
  void matchIsPlayedAndReplayedOverHttp() {
    String roomId = startDuel();
    String matchPath = "api/matches/" + ada.getRoom(roomId).getField("/room/matchId");
    assertProblem(ada.get(matchPath + "/replay"), 404, "NOT_FOUND", "finished");
    assertProblem(ada.get(matchPath + "/transcript"), 404, "NOT_FOUND", "finished");

    while (ada.getRoom(roomId).getField("/room/status").equals("playing")) {
      ada.sendCommand(roomId, buildPickCommand(roomId, "attack")).requireSuccess();
      bo.sendCommand(roomId, buildPickCommand(roomId, "attack")).requireSuccess();
    }

    assertThat(ada.getRoom(roomId).getField("/match/outcome/reason")).isEqualTo("knockout");
    assertThat(ada.get(matchPath + "/replay").getField("/frames/1/view/mine")).isEqualTo("attack");
    assertThat(bo.get(matchPath + "/replay").getField("/frames/1/view/mine")).isEmpty();
    assertThat(anonymous.get(matchPath + "/replay").getText())
        .contains("knockout")
        .doesNotContain("mine");
    assertThat(
            new Seed(anonymous.get(matchPath + "/transcript").getField("/seed"))
                .computeCommitment())
        .isEqualTo(ada.getRoom(roomId).getField("/room/commitment"));
  }

  @Test
  void replayAndTranscriptOfALockedRoomAreOnlyForItsPlayers() {
    String roomId = startDuel();
    String matchPath = "api/matches/" + ada.getRoom(roomId).getField("/room/matchId");
    bo.sendCommand(roomId, "'type':'leave'").requireSuccess();
    anonymous.get(matchPath + "/replay").requireSuccess();
    ada.sendCommand(roomId, "'type':'configure','locked':true").requireSuccess();
    ada.sendCommand(roomId, "'type':'leave'").requireSuccess();
    TestClient stranger = anonymous.createGuest("Cy");

    for (String path : List.of(matchPath + "/replay", matchPath + "/transcript")) {
      assertProblem(anonymous.get(path), 403, "FORBIDDEN", "locked");
      assertProblem(stranger.get(path), 403, "FORBIDDEN", "locked");
      ada.get(path).requireSuccess();
      bo.get(path).requireSuccess();
    }
  }

  @Test
  void exactlyOneOfTwentyConcurrentJoinsGetsTheLastSeat() {
    String roomId = ada.createRoom("arena-duel", DUEL_OPTIONS);
    var joins =
        IntStream.range(0, 20).mapToObj(i -> anonymous.createGuest("Guest " + i)).toList().stream()
            .map(guest ->
                guest.send(
                    "POST", "api/rooms/" + roomId + "/commands", "{'id':'j'," + JOIN_COMMAND + "}"))
            .toList();

    var results =
        joins.stream()
            .map(CompletableFuture::join)
            .map(response -> response.getStatus() + response.getField("/code"))
            .toList();

    assertThat(results).containsOnly("200", "409ROOM_FULL").containsOnlyOnce("200");
  }

  @Test
  void roomCreationIsIdempotentPerPlayerAndRequestId() {
    String request = "{'game':'arena-duel','id':'once'}";
    TestResponse firstResponse = ada.post("api/rooms", request);

    assertThat(firstResponse.getStatus()).isEqualTo(201);
    assertThat(ada.post("api/rooms", request).getField("/room/id"))
        .isEqualTo(firstResponse.getField("/room/id"));
    assertThat(bo.post("api/rooms", request).requireSuccess().getField("/room/id"))
        .isNotEqualTo(firstResponse.getField("/room/id"));
  }

  @Test
  void roomCodeIgnoresCaseAndSeparators() {
    String roomId = ada.createRoom("arena-duel", DUEL_OPTIONS);
    String code = ada.getRoom(roomId).getField("/room/code").toLowerCase(Locale.ROOT);

    assertThat(
            anonymous
                .getRoom("%20" + code.substring(0, 2) + "-" + code.substring(2))
                .getField("/room/id"))
        .isEqualTo(roomId);
    assertProblem(anonymous.getRoom("OOPS"), 404, "NOT_FOUND", "5 characters");
  }

  @Test
  void readingRoomNeverTakesSeat() {
    String roomId = ada.createRoom("arena-duel", DUEL_OPTIONS);

    assertThat(bo.getRoom(roomId).requireSuccess().getField("/room/you")).isEmpty();
    assertThat(bo.send("HEAD", "api/rooms/" + roomId, "").join().requireSuccess().getText())
        .isEmpty();
    bo.get("r/" + roomId).requireSuccess();
    assertThat(ada.getRoom(roomId).getJson().at("/room/seats").size()).isEqualTo(1);
  }

  @Test
  void eachInvalidRequestGetsItsStatusAndNamesItsCause() {
    String roomId = startDuel();

    assertProblem(anonymous.post("api/players", "{'name':' '}"), 400, "BAD_REQUEST", "name");
    assertProblem(anonymous.post("api/players", ""), 400, "BAD_REQUEST", "JSON");
    assertProblem(anonymous.post("api/rooms", "{'game':'arena-duel'}"), 401, "BAD_TOKEN", "Bearer");
    assertProblem(
        anonymous.withHeader("Authorization", "Bearer " + "x".repeat(43)).getRoom(roomId),
        401,
        "BAD_TOKEN",
        "token");
    assertProblem(ada.post("api/rooms", "{'game':'chess'}"), 404, "NOT_FOUND", "arena-duel");
    assertProblem(
        ada.post("api/rooms", "{'game':'arena-duel','options':{'roundMs':1}}"),
        400,
        "BAD_REQUEST",
        "roundMs");
    assertProblem(
        ada.sendCommand(roomId, buildPickCommand(roomId, "flee")),
        400,
        "BAD_REQUEST",
        "move.action");
    assertProblem(
        ada.sendCommand(roomId, "'type':'move','turn':1,'move':" + "[".repeat(40) + "]".repeat(40)),
        400,
        "BAD_REQUEST",
        "32 levels");
    assertProblem(bo.sendCommand(roomId, "'type':'start'"), 403, "NOT_HOST", "host");
    assertProblem(ada.get("api/rooms/" + roomId + "?wait=soon"), 400, "BAD_REQUEST", "wait");
    assertProblem(ada.get("api/rooms/" + roomId + "/socket"), 400, "BAD_REQUEST", "WebSocket");
    assertProblem(ada.get("api/rooms"), 405, "BAD_REQUEST", "POST");
    assertProblem(ada.get("api/nothing"), 404, "NOT_FOUND", "path");
    assertProblem(ada.getRoom("A".repeat(22)), 404, "NOT_FOUND", "room");
  }
}
