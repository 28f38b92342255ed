package umpire.engine.room.policy;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Absence;
import umpire.api.Outcome;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.ForfeitGame;
import umpire.engine.fixture.QueueFixture;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.replay.TranscriptVerifier;
import umpire.testkit.fake.FakeClient;
import umpire.testkit.fake.FakeServer;

class RatedRoomTest {
  private static final ForfeitGame ABSENCE_FORFEITS =
      new ForfeitGame(new Absence.Leaves(ofSeconds(30)), true);

  /** Its rules ignore a departure, and in an unrated room a bot would take the seat. */
  private static final ForfeitGame NEVER_FORFEITS =
      new ForfeitGame(new Absence.Replaced(ofSeconds(5), ForfeitGame.BOT_LEVEL), false);

  private QueueFixture queue;
  private FakeServer server;
  private String roomId;
  private FakeClient ada;
  private FakeClient bo;

  static Stream<ForfeitGame> listGames() {
    return Stream.of(ForfeitGame.DEFAULT, ABSENCE_FORFEITS, NEVER_FORFEITS);
  }

  private void startRatedMatch(ForfeitGame game) {
    queue = new QueueFixture(game);
    server = queue.getServer();
    queue.enqueue("Ada", 1500);
    roomId = queue.enqueue("Bo", 1500).getRoom().id();
    ada = queue.createClient(roomId, "Ada");
    bo = queue.createClient(roomId, "Bo");
    ada.connect();
    bo.connect();
  }

  private void startRatedMatchAndMove(ForfeitGame game) {
    startRatedMatch(game);
    playMoves(ada, bo);
  }

  private static void playMoves(FakeClient... clients) {
    for (FakeClient client : clients) {
      long turn = client.getMatch().turn();
      client.executeCommand(_ -> new Command.Move("move-" + turn, turn, new RawJson("{}")));
    }
  }

  private String postCommand(String name, Function<String, Command> commandFactory) {
    return queue.postCommand(roomId, name, commandFactory);
  }

  private void assertBoWonRatedMatch() {
    SideWrite.PlayerResult stored = server.listResults().getLast();
    assertThat(stored.rated()).isTrue();
    assertThat(stored.result().getHumanSides()).hasSize(2);
    assertThat(stored.result().outcome().winners())
        .containsExactly(bo.getRoom().you().orElseThrow());
    assertThat(bo.getMatch().outcome()).contains(stored.result().outcome());
    assertThat(bo.getMatch().view()).isPresent();
    Transcript transcript =
        server.getLastFinishedMatch(roomId).buildTranscript(server.getCatalog());
    assertThat(transcript.id()).isEqualTo(stored.id());
    TranscriptVerifier.verify(server.getCatalog(), transcript);
  }

  @ParameterizedTest
  @MethodSource("listGames")
  void playerWhoLeavesLoses(ForfeitGame game) {
    startRatedMatchAndMove(game);
    postCommand("Ada", Command.Leave::new);
    assertBoWonRatedMatch();
  }

  @ParameterizedTest
  @MethodSource("listGames")
  void playerWhoIsOfflineFor30SecondsInTotalLoses(ForfeitGame game) {
    startRatedMatchAndMove(game);
    ada.disconnect();
    server.getLoop().advance(24_000);
    ada.connect();
    ada.disconnect();

    server.getLoop().advance(5_999);
    assertThat(server.listResults()).isEmpty();
    server.getLoop().advance(1);
    assertBoWonRatedMatch();
  }

  @Test
  void matchIsUnratedUntilBothHaveMoved() {
    startRatedMatch(ForfeitGame.DEFAULT);
    playMoves(bo);

    postCommand("Ada", Command.Leave::new);

    assertThat(server.listResults()).singleElement().matches(stored -> !stored.rated());
  }

  @Test
  void roomHasNoHostAndRefusesJoins() {
    startRatedMatch(ForfeitGame.DEFAULT);
    List<Function<String, Command>> hostCommands =
        List.of(
            Commands.kick(0),
            Commands.addDefaultBot(),
            Commands.setLocked(true),
            Command.Lobby::new);
    assertThat(hostCommands).map(command -> postCommand("Ada", command)).containsOnly("NOT_HOST");
    postCommand("Ada", Command.Leave::new);
    assertThat(hostCommands).map(command -> postCommand("Bo", command)).containsOnly("NOT_HOST");
    assertThat(postCommand("Cy", Commands.join())).isEqualTo("WRONG_STATUS");
  }

  @Test
  void rematchIsRatedAndRequiresBothPlayersOnline() {
    startRatedMatch(ForfeitGame.DEFAULT);
    ada.disconnect();
    server.getLoop().advance(30_000);
    ada.connect();
    postCommand("Ada", Command.Rematch::new);
    ada.disconnect();
    postCommand("Bo", Command.Rematch::new);
    assertThat(bo.getRoom().status()).isEqualTo(RoomStatus.ENDED);

    ada.connect();
    playMoves(ada, bo);
    postCommand("Ada", Command.Leave::new);
    assertThat(server.listResults()).hasSize(2);
    assertBoWonRatedMatch();
  }

  @Test
  void roomStaysRatedAcrossARestart() {
    startRatedMatchAndMove(ForfeitGame.DEFAULT);
    server.crashAndRestart(Duration.ZERO);
    bo.connect();
    server.getLoop().advance(60_000);
    assertBoWonRatedMatch();
  }

  @Test
  void matchIsAbandonedUnratedIfNeitherPlayerReconnectsAfterARestart() {
    startRatedMatch(ABSENCE_FORFEITS);
    server.crashAndRestart(Duration.ZERO);
    server.getLoop().advance(120_000);
    assertThat(server.listResults()).singleElement().matches(stored -> !stored.rated());
    assertThat(server.listResults().getFirst().result().outcome()).isEqualTo(Outcome.ABANDONED);
  }

  @Test
  void playerWhomARestartDisconnectedDoesNotLoseToOneWhoWasAlreadyOffline() {
    startRatedMatch(ABSENCE_FORFEITS);
    bo.disconnect();
    server.crashAndRestart(Duration.ZERO);
    server.getLoop().advance(120_000);
    assertThat(server.listResults())
        .extracting(stored -> stored.result().outcome())
        .containsExactly(Outcome.ABANDONED);
  }
}
