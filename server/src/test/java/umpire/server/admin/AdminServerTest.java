package umpire.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.server.UmpireBuilder;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

class AdminServerTest extends ServerTestBase {
  TestClient admin;

  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    return builder.adminPort(0);
  }

  @Override
  protected void createClients(List<URI> nodes) {
    super.createClients(nodes);
    URI url = umpire.adminUrl().orElseThrow();
    admin = new TestClient(url).withHeader("Origin", toOrigin(url));
  }

  @Test
  void metricsCountActivityAndGaugesReturnToZero() throws InterruptedException {
    String roomId = startDuel();
    var sockets =
        Stream.of(ada, bo, anonymous).map(client -> subscribeToRoom(client, roomId)).toList();
    sockets.getFirst().sendCommand(buildPickCommand(roomId, "attack"));
    sockets.get(1).sendCommand("'type':'start'");
    bo.sendCommand(roomId, "'type':'start'");

    Map.of(
            "umpire_sockets", 3,
            "umpire_spectators", 1,
            "umpire_rooms", 1,
            "umpire_halls", getEventLoops().size(),
            "umpire_players_online", 2,
            "umpire_commands_total", 4,
            "umpire_refusals_total{code=\"NOT_HOST\"}", 2,
            "umpire_commit_seconds_count", 3,
            "umpire_commit_failures_total", 0)
        .forEach((series, expected) ->
            assertThat(admin.getMetric(series)).as(series).isEqualTo((double) expected));
    assertThat(admin.getMetric("umpire_connections")).isGreaterThan(3);
    assertThat(admin.get("metrics").getText()).contains("jvm_memory_used_bytes{area=\"heap\"");
    assertThat(anonymous.get("metrics").getStatus()).isEqualTo(404);

    sockets.forEach(TestSocket::close);
    waitUntil(
        () -> admin.getMetric("umpire_sockets") + admin.getMetric("umpire_players_online") == 0);
    waitUntil(() -> {
      clock.advance(30_000);
      return admin.getMetric("umpire_rooms") + admin.getMetric("umpire_connections") == 0;
    });
  }

  @Test
  void pageEscapesNamesAndRevealsNoMatchState() {
    String roomId = startDuel();
    anonymous.createGuest("<img src=x>").createRoom("relay", "{}");
    String listBeforeMove = getRoomList("");
    ada.sendCommand(roomId, buildPickCommand(roomId, "special")).requireSuccess();

    assertThat(getRoomList(""))
        .isEqualTo(listBeforeMove)
        .contains("Ada", "Bo", "playing", "&lt;img src=x&gt;")
        .doesNotContain("<img");
    assertThat(admin.get("").getText()).doesNotContain("special", ada.getGuest().token());
    assertThat(getRoomList("?q=%22%3E%3Cb%3E")).contains("0 found", "&quot;&gt;&lt;b&gt;");
  }

  @Test
  void roomListIsPaginatedAndSearchIgnoresCaseAndWhitespace() {
    IntStream.range(0, 55).forEach(_ -> ada.createRoom("relay", "{}"));
    String code = bo.getRoom(bo.createRoom("arena-duel", "{}")).getField("/room/code");

    assertThat(getRoomList("").split("<tr>")).hasSize(2 + 50);
    assertThat(getRoomList("?page=9").split("<tr>")).hasSize(2 + 6);
    for (String search :
        List.of("+ARENA-duel", code.toLowerCase(Locale.ROOT), bo.getGuest().id())) {
      assertThat(getRoomList("?q=" + search)).contains(">1 found", code);
    }
  }

  @Test
  void otherSitesCannotPostReadOrFrame() throws IOException {
    String roomId = startDuel();
    URI url = umpire.adminUrl().orElseThrow();
    for (TestClient otherSite :
        List.of(
            new TestClient(url),
            admin.withHeader("Origin", "null"),
            admin.withHeader("Origin", "https://other.example"),
            admin.withHeader("Origin", toOrigin(umpire.url())))) {
      assertThat(otherSite.post("close", "id=" + roomId).getStatus()).isEqualTo(403);
    }
    assertThat(admin.get("close?id=" + roomId).getStatus()).isEqualTo(404);
    for (String host : List.of("other.example", "localhost.other.example")) {
      try (var client = new RawClient(url)) {
        assertThat(
                client.writeText("GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n").readResponseHead())
            .startsWith("HTTP/1.1 403");
      }
    }

    assertThat(admin.get("").getHeader("Content-Security-Policy"))
        .contains("frame-ancestors 'none'");
    assertThat(url.getHost()).isEqualTo("127.0.0.1");
    assertThat(ada.getRoom(roomId).getField("/room/status")).isEqualTo("playing");
  }

  @Test
  void everyActionHasFormAndSuccessMessage() {
    for (AdminAction action : AdminAction.values()) {
      assertThat(admin.get("/?done=" + action.getUrlName()).requireSuccess().getText())
          .contains("action=\"/" + action.getUrlName() + "\"", action.getSuccessMessage());
    }
    assertThat(admin.post("unknown", "id=x").getText()).contains("no such action");
  }

  @Test
  void closingRoomAbortsItsMatchAndNotifiesItsPlayers() throws InterruptedException {
    String roomId = startDuel();
    TestSocket socket = subscribeToRoom(ada, roomId);

    assertThat(admin.post("close", "id=" + ada.getRoom(roomId).getField("/room/code")).getStatus())
        .isEqualTo(303);
    assertThat(socket.nextMessage().at("/match/outcome/reason").asString()).isEqualTo("abandoned");
    assertThat(socket.nextMessage().path("message").asString()).contains("has closed");
    assertProblem(bo.getRoom(roomId), 404, "NOT_FOUND", "closed");
    waitUntil(() -> admin.getMetric("umpire_rooms") == 0);
    assertThat(admin.post("close", "id=" + roomId).getText()).contains("Nothing was done");
    assertThat(admin.post("close", "id=what").getStatus()).isEqualTo(404);
    assertThat(admin.post("close", "id=%zz").getStatus()).isEqualTo(400);
  }

  @Test
  void banClosesGuestsSocketsAndPersistsUntilUnban(@TempDir Path directory) throws IOException {
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    String roomId = startDuel();
    TestClient banned = bo;
    TestSocket bannedSocket = subscribeToRoom(banned, roomId);
    TestSocket opponentSocket = subscribeToRoom(ada, roomId);

    assertThat(admin.post("bar", "id=" + banned.getGuest().id()).getStatus()).isEqualTo(303);
    assertThat(bannedSocket.nextMessage().path("code").asString()).isEqualTo("BAD_TOKEN");
    opponentSocket.waitUntil("/room/seats/1/online", false);
    assertProblem(banned.getRoom(roomId), 401, "BAD_TOKEN", "banned");
    assertThat(admin.post("bar", "id=" + roomId).getStatus()).isEqualTo(404);

    restartServer(builder -> builder.database(Database.inFolder(directory)));
    assertProblem(banned.withServer(umpire.url()).getRoom(roomId), 401, "BAD_TOKEN", "banned");
    assertThat(admin.get("").getText()).contains("Banned guests: 1");
    admin.post("lift", "id=" + banned.getGuest().id());
    banned.withServer(umpire.url()).getRoom(roomId).requireSuccess();
  }

  @Test
  void chatLineIsDeletedAndABannedGuestsNameAndLinesAreErased() {
    String roomId = startDuel();
    for (String text : List.of("<b>first</b>", "second")) {
      bo.sendCommand(roomId, "'type':'chat','text':'" + text + "'").requireSuccess();
    }
    ada.sendCommand(roomId, "'type':'chat','text':'third'").requireSuccess();
    TestSocket socket = subscribeToRoom(ada, roomId);
    String page = admin.get("chat?room=" + roomId).requireSuccess().getText();
    assertThat(page).contains("&lt;b&gt;first");
    String oldestLineId =
        Pattern.compile(roomId + "/\\d+").matcher(page).results().toList().getLast().group();

    assertThat(
            admin
                .post("delete-line", "id=" + oldestLineId + "&room=" + roomId)
                .getHeader("Location"))
        .startsWith("/chat?room=" + roomId);
    assertThat(socket.nextMessage().get("chat").findValuesAsString("text"))
        .containsExactly("second", "third");
    assertThat(admin.post("delete-line", "id=" + oldestLineId).getStatus()).isEqualTo(404);

    assertThat(admin.post("ban-and-erase", "id=" + bo.getGuest().id()).getStatus()).isEqualTo(303);
    assertThat(ada.getRoom(roomId).getText())
        .contains("third", "Anonymous")
        .doesNotContain("second", "\"Bo\"");
    assertThat(admin.get("chat?room=" + roomId).getText())
        .contains("third")
        .doesNotContain("second");
    assertProblem(bo.getRoom(roomId), 401, "BAD_TOKEN", "banned");
  }

  @Test
  void pageAndMetricsShowDiskUseAndAddressesAtALimit(@TempDir Path directory) throws IOException {
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    assertThat(admin.getMetric("umpire_refusals_total{code=\"RATE_LIMITED\"}")).isZero();
    assertThat(admin.getMetric("umpire_drops_total{reason=\"flood\"}")).isZero();

    IntStream.range(0, 602).forEach(_ -> anonymous.getRoom("22222"));

    assertThat(admin.get("").getText())
        .contains("<code>127.0.0.1</code><td>wrong codes from one address<td>2", "free disk");
    assertThat(admin.getMetric("umpire_limited_addresses")).isOne();
    assertThat(admin.getMetric("umpire_store_bytes"))
        .isGreaterThanOrEqualTo(Files.size(directory.resolve("umpire.db")));
    assertThat(admin.get("metrics").getText()).contains("umpire_commit_seconds{quantile=\"0.99\"}");
  }

  @Test
  void metricsAndThePageRespondWhileALoopIsBlocked() {
    var release = new CompletableFuture<Void>();
    getEventLoops().getFirst().execute(release::join);
    try {
      assertThat(admin.getMetric("umpire_requests_total")).isEqualTo(2);
      assertThat(admin.get("").requireSuccess().getText()).contains("did not respond");
    } finally {
      release.complete(null);
    }
  }

  @Test
  void anotherAddressRequiresATokenWhichNoOtherSiteCanUse() throws IOException {
    String token = "t".repeat(32);
    assertThatThrownBy(
            () -> restartServer(builder -> builder.adminHost(InetAddress.ofLiteral("0.0.0.0"))))
        .hasMessageContaining("UMPIRE_ADMIN_TOKEN");
    restartServer(builder -> builder.adminToken(token));
    String form = "id=" + bo.getGuest().id();
    TestClient browser =
        admin.withHeader(
            "Authorization",
            "Basic " + Base64.getEncoder().encodeToString(("any:" + token).getBytes(UTF_8)));

    assertThat(admin.get("metrics").getHeader("WWW-Authenticate")).startsWith("Basic");
    assertThat(admin.withHeader("Authorization", "Bearer " + token + "x").get("").getStatus())
        .isEqualTo(401);
    assertThat(browser.withHeader("Origin", "https://other.example").post("bar", form).getStatus())
        .isEqualTo(403);
    assertThat(browser.post("bar", form).getStatus()).isEqualTo(303);
    assertThat(
            new TestClient(umpire.adminUrl().orElseThrow())
                .withHeader("Authorization", "Bearer " + token)
                .post("lift", form)
                .getStatus())
        .isEqualTo(303);
  }

  /** Returns the admin page from its list of rooms onward. */
  private String getRoomList(String query) {
    String page = admin.get("/" + query).requireSuccess().getText();
    return page.substring(page.indexOf("Rooms in memory"));
  }
}
