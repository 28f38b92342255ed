package umpire.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.GameDiscovery;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.http.GameInfo;
import umpire.engine.replay.TranscriptVerifier;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.fake.FakeClient;
import umpire.testkit.fake.FakeServer;

/** Each built-in game that has a queue, in a rated room. */
class RatedGamesTest {
  private static final GameCatalog CATALOG = new GameCatalog(GameDiscovery.discoverGames());
  private static final String ROOM_ID = "rated";

  private final FakeServer server = FakeServer.start(CATALOG);
  private final List<Guest> guests =
      List.of(server.addGuest("ada", "Ada"), server.addGuest("bo", "Bo"));
  private final FakeClient ada = new FakeClient(server, ROOM_ID, Optional.of(guests.get(0)));
  private final FakeClient bo = new FakeClient(server, ROOM_ID, Optional.of(guests.get(1)));

  static Stream<String> listQuickMatchGames() {
    return CATALOG.listGames().stream()
        .map(GameDefinition::getInfo)
        .filter(GameInfo::quickMatch)
        .map(GameInfo::id);
  }

  @ParameterizedTest
  @MethodSource("listQuickMatchGames")
  void playerWhoLeavesLoses(String game) {
    startRatedMatch(game);
    ada.executeCommand(Command.Leave::new);
    assertBoWonRatedMatch();
  }

  @ParameterizedTest
  @MethodSource("listQuickMatchGames")
  void playerWhoIsOfflineFor30SecondsLoses(String game) {
    startRatedMatch(game);
    ada.disconnect();

    server.getLoop().advance(29_999);
    assertThat(server.listResults()).isEmpty();

    server.getLoop().advance(1);
    assertBoWonRatedMatch();
  }

  private void startRatedMatch(String game) {
    ada.executeRequest(channel -> new RoomRequest.CreateRated(channel, game, guests));
    ada.connect();
    bo.connect();
    playFirstMove(game, ada);
    playFirstMove(game, bo);
  }

  /** A match is rated only once both players have moved. */
  private void playFirstMove(String game, FakeClient client) {
    while (!client.getMatch().yourMove()) {
      server.getLoop().advance(1_000);
    }
    MatchPart match = client.getMatch();
    RawJson move =
        CATALOG
            .requireGame(game)
            .chooseDefaultBotMove(
                client.getRoom().you().orElseThrow(),
                match.view().orElseThrow(),
                new SplittableRandom(1)::nextLong)
            .orElseThrow();
    client.executeCommand(id -> new Command.Move(id, match.turn(), move));
  }

  private void assertBoWonRatedMatch() {
    SideWrite.PlayerResult stored = server.listResults().getLast();
    assertThat(stored.rated()).isTrue();
    assertThat(stored.result().outcome().winners()).containsExactly(1);
    TranscriptVerifier.verify(
        CATALOG, server.getLastFinishedMatch(ROOM_ID).buildTranscript(CATALOG));
  }
}
