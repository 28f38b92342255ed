package umpire.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.api.Seating;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.GameDiscovery;
import umpire.engine.protocol.Refusal;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** Known defects of other game servers, each tested in every game on a real server. */
@ParameterizedClass
@FieldSource("umpire.cli.harness.GameSetup#ALL")
@Timeout(120)
class PitfallsTest {
  static final String MARKUP = "<img src=x onerror=a()>";
  static Umpire server;
  static TestClient anonymous;

  final GameSetup setup;
  final GameDefinition game;
  final Chance chance = new Random(1)::nextLong;
  final List<TestClient> players = new ArrayList<>();
  final List<TestSocket> sockets = new ArrayList<>();
  final TestClient host = anonymous.createGuest(MARKUP);
  final TestResponse created;
  final String room;

  PitfallsTest(GameSetup setup) {
    this.setup = setup;
    game = setup.getGame();
    created =
        host.post("api/rooms", setup.formatCreateRequest(Commands.chooseFirstMove(game, chance)))
            .requireSuccess();
    room = created.getField("/room/id");
    players.add(host);
  }

  @BeforeAll
  static void startServer() throws IOException {
    UmpireBuilder builder = Umpire.builder().port(0).database(Database.inMemory()).rateScale(1000);
    GameDiscovery.discoverGames().forEach(builder::game);
    server = builder.start();
    anonymous = new TestClient(server.url());
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  @AfterEach
  void closeSockets() {
    sockets.forEach(TestSocket::close);
  }

  String formatJoin() {
    return Commands.formatJoin(Commands.chooseFirstMove(game, chance));
  }

  void startMatch() {
    while (players.size() < setup.playerCount()) {
      players.add(anonymous.createGuest("Player"));
      players.getLast().sendCommand(room, formatJoin()).requireSuccess();
    }
    if (setup.requiresStartCommand()) {
      host.sendCommand(room, "'type':'start'").requireSuccess();
    }
  }

  TestSocket connect(TestClient client) {
    sockets.add(client.connect(room));
    return sockets.getLast();
  }

  List<JsonNode> listHumanSeats() {
    return anonymous
        .getRoom(room)
        .getJson()
        .at("/room/seats")
        .valueStream()
        .filter(seat -> seat.has("player"))
        .toList();
  }

  @Test
  void noReplyHoldsATokenOrTheSeedWhileTheMatchRuns() {
    if (game.getInfo().seating() == Seating.FIXED || setup.isWorld()) {
      startMatch();
    }
    TestResponse snapshot = anonymous.getRoom(room);
    String matchPath = "api/matches/" + snapshot.getField("/room/matchId");
    var responses = new StringBuilder(created.getText());
    for (TestClient viewer : Lists.plus(players, anonymous)) {
      responses
          .append(connect(viewer).nextMessage())
          .append(viewer.sendCommand(room, "'type':'rematch'").getText());
      for (String path :
          List.of(
              "api/rooms/" + room, "r/" + room, matchPath + "/replay", matchPath + "/transcript")) {
        TestResponse response = viewer.get(path);
        responses.append(response.response().headers().map()).append(response.getText());
      }
    }

    assertThat(snapshot.getField("/room/status")).isEqualTo("playing");
    assertThat(responses).doesNotContain(Lists.map(players, player -> player.getGuest().token()));
    assertThat(Pattern.compile("[0-9a-f]{64}").matcher(responses).results().map(MatchResult::group))
        .containsOnly(snapshot.getField("/room/commitment"));
  }

  @Test
  void twentyRaceForTheLastSeatAndOneGetsIt() {
    while (anonymous.getRoom(room).getJson().at("/room/seats").size()
        < game.getInfo().maxSeats() - 1) {
      host.sendCommand(room, "'type':'addBot'").requireSuccess();
    }
    List<TestClient> contenders =
        Stream.generate(() -> anonymous.createGuest("Racer")).limit(20).toList();

    assertThat(sendConcurrently(contenders, formatJoin()))
        .containsOnlyOnce("")
        .filteredOn(Refusal.ROOM_FULL::equals)
        .hasSize(19);
    assertThat(listHumanSeats()).hasSize(2);
  }

  @Test
  void onePlayerWhoJoinsTwiceAtOnceHoldsOneSeat() {
    assertThat(
            sendConcurrently(Collections.nCopies(2, anonymous.createGuest("Twice")), formatJoin()))
        .containsExactly("", "");
    assertThat(listHumanSeats()).hasSize(2);
  }

  /** Returns the error code of each response, or "" if the command was accepted. */
  List<String> sendConcurrently(List<TestClient> senders, String fields) {
    return Lists.map(
        Lists.map(
            senders,
            sender ->
                sender.send(
                    "POST",
                    "api/rooms/" + room + "/commands",
                    Commands.formatCommand(TestClient.nextCommandId(), fields))),
        response -> response.join().getField("/code"));
  }

  @Test
  void aLeaversTokenNeitherActsNorSeesAsAPlayer() {
    startMatch();
    TestClient leaver = players.getLast();
    TestSocket socket = connect(leaver);
    socket.sendCommand("'type':'leave'");
    if (game.getInfo().seating() == Seating.FIXED && !setup.requiresStartCommand()) {
      host.sendCommand(room, "'type':'lobby'").requireSuccess();
      anonymous.createGuest("Successor").sendCommand(room, formatJoin()).requireSuccess();
    }

    assertThat(socket.sendCommand("'type':'chat','text':'boo'").path("code").asString())
        .isEqualTo(Refusal.NOT_SEATED);
    assertThat(leaver.getRoom(room).getJson().path("room").hasNonNull("you")).isFalse();
    assertThat(leaver.getRoom(room).getJson().at("/match/view"))
        .isEqualTo(anonymous.getRoom(room).getJson().at("/match/view"));
  }

  @Test
  void aTokenRestoresItsSeatWhileTheOldSocketIsOpenAndBothGetFrames() {
    startMatch();
    TestSocket oldSocket = connect(host);
    JsonNode before = oldSocket.nextMessage();
    TestSocket newSocket = connect(host);
    assertThat(newSocket.nextMessage().at("/room/you").asInt())
        .isEqualTo(before.at("/room/you").asInt());

    players.getLast().sendCommand(room, "'type':'chat','text':'hello'").requireSuccess();
    assertThat(List.of(oldSocket, newSocket))
        .allSatisfy(socket -> socket.waitUntil("/chat/0/text", "hello"));
  }

  @Test
  void aPlayerIsOnlineRoomByRoom() {
    String other = host.createRoom("arena-duel", "{}");
    connect(host).nextMessage();
    try (TestSocket spectator = anonymous.connect(other)) {
      try (TestSocket socket = host.connect(other)) {
        socket.nextMessage();
      }
      spectator.waitUntil("/room/seats/0/online", false);
    }

    assertThat(listHumanSeats().getFirst().path("online").asBoolean()).isTrue();
  }

  @Test
  void aPreviewClaimsNoSeatAndShowsANameAsText() {
    TestClient previewer = anonymous.createGuest("Previewer");
    for (String method : List.of("GET", "HEAD")) {
      for (String path :
          List.of(
              "r/" + room, "api/rooms/" + room, "api/rooms/" + created.getField("/room/code"))) {
        previewer.send(method, path, "").join().requireSuccess();
      }
    }

    assertThat(listHumanSeats()).hasSize(1);
    assertThat(anonymous.get("r/" + room).getText()).contains("&lt;img").doesNotContain("<img");
  }
}
