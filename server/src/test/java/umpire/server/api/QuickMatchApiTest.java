package umpire.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

class QuickMatchApiTest extends ServerTestBase {

  static final String LEADERBOARD_PATH = "api/games/arena-duel/leaderboard";

  @Test
  void quickMatchUpdatesBothRatingsAndPrivateMatchUpdatesNeither() {
    ada.sendCommand(startDuel(), "'type':'leave'").requireSuccess();
    assertThat(anonymous.get(LEADERBOARD_PATH).getText()).isEqualTo("{\"players\":[]}");
    clock.advance(1);

    CompletableFuture<TestResponse> pendingResponse = ada.send("POST", QUEUE_PATH, "");
    TestResponse frame = bo.post(QUEUE_PATH, "").requireSuccess();
    assertThat(pendingResponse.join().getField("/room/id")).isEqualTo(frame.getField("/room/id"));
    assertThat(List.of(frame.getField("/room/you"), pendingResponse.join().getField("/room/you")))
        .contains("0", "1");
    playFirstRound(frame.getField("/room/id"), ada, bo);
    bo.sendCommand(frame.getField("/room/id"), "'type':'leave'").requireSuccess();

    assertThat(anonymous.get(LEADERBOARD_PATH).getJson().get("players"))
        .map(row -> row.get("name").asString() + " " + row.get("rating") + " " + row.get("matches"))
        .containsExactly("Ada 1516 1", "Bo 1484 1");
    assertThat(ada.get(getPlayerPath(ada, "record")).getJson().at("/games/0").toString())
        .contains("\"wins\":1,\"losses\":1", "\"chart\":[1500,1516]");
    assertThat(bo.get(getPlayerPath(bo, "matches")).getJson().get("matches"))
        .map(match -> match.path("change").asString("unrated"))
        .containsExactly("-16", "unrated");
    TestResponse match = bo.get(getPlayerPath(bo, "matches/" + frame.getField("/room/matchId")));
    assertThat(match.getField("/rating") + " " + match.getField("/replay")).isEqualTo("1484 true");
  }

  @Test
  void unpairedRequestGets204AndDisconnectedRequestIsNotPaired()
      throws IOException, InterruptedException {
    try (var client = new RawClient(umpire.url())) {
      client.writeText(
          "POST /%s HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\n\r\n"
              .formatted(QUEUE_PATH, ada.getGuest().token()));
      clock.awaitTimer(25_000);
    }
    clock.awaitNoTimer(25_000);

    CompletableFuture<TestResponse> pendingResponse = bo.send("POST", QUEUE_PATH, "");
    clock.awaitTimer(25_000);
    clock.advance(25_000);
    assertThat(pendingResponse.join().getStatus()).isEqualTo(204);
  }

  @Test
  void guestsWithTwoConcurrentRequestsEachArePairedOnce() {
    List<TestClient> guests =
        IntStream.range(0, 12).mapToObj(n -> anonymous.createGuest("P" + n)).toList();
    var tabs =
        Stream.concat(guests.stream(), guests.stream())
            .map(tab -> tab.send("POST", QUEUE_PATH, ""))
            .toList();

    List<String> seats =
        Lists.map(
            tabs,
            tab ->
                tab.join().requireSuccess().getField("/room/id")
                    + " "
                    + tab.join().getField("/room/you"));

    assertThat(seats.subList(0, 12)).doesNotHaveDuplicates().isEqualTo(seats.subList(12, 24));
    assertThat(seats.stream().map(seat -> seat.split(" ", 2)[0]).distinct()).hasSize(6);
  }

  @Test
  void invalidRequestsNameTheirCause() {
    assertProblem(anonymous.post(QUEUE_PATH, ""), 401, "BAD_TOKEN", "send a token");
    assertProblem(ada.post("api/games/relay/queue", ""), 400, "BAD_REQUEST", "two players");
    assertProblem(ada.get("api/games/chess/leaderboard"), 404, "NOT_FOUND", "arena-duel");
    assertProblem(ada.get(getPlayerPath(ada, "matches?next=x")), 400, "BAD_REQUEST", "next");
    assertProblem(ada.get(getPlayerPath(ada, "matches/x")), 404, "NOT_FOUND", "no match");
    assertProblem(ada.getRoom("queue:arena-duel"), 404, "NOT_FOUND", "code");
    for (String subpath : List.of("matches", "matches/x", "record")) {
      assertProblem(bo.get(getPlayerPath(ada, subpath)), 403, "FORBIDDEN", "only for the player");
    }
    for (String subpath : List.of("name", "erasure", "handover")) {
      assertProblem(
          bo.post(getPlayerPath(ada, subpath), "{'name':'X'}"), 403, "FORBIDDEN", "only for");
    }
  }
}
