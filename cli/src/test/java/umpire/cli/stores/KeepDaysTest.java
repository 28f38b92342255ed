package umpire.cli.stores;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;
import umpire.games.linkfight.LinkFight;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

@Timeout(120)
class KeepDaysTest {
  private final GameSetup setup = new GameSetup("link-fight", 2, "{}");
  private final Optional<String> firstMove =
      Commands.chooseFirstMove(setup.getGame(), new Random(1)::nextLong);

  @TempDir Path directory;

  @Test
  void onlyAFinishedMatchOlderThanTheLimitIsDeleted() throws IOException, SQLException {
    String join = Commands.formatJoin(firstMove);
    TestClient bo;
    String waitingRoom;
    String replayPath;
    try (Umpire server = configureServer().start()) {
      TestClient ada = new TestClient(server.url()).createGuest("Ada");
      bo = ada.createGuest("Bo");
      TestResponse finished = bo.sendCommand(createRoom(ada), join).requireSuccess();
      replayPath = "api/matches/" + finished.getField("/room/matchId") + "/replay";
      waitingRoom = createRoom(ada);
    }
    backdateStore(Duration.ofDays(10));
    try (Umpire server = configureServer().keepDays(11).start()) {
      bo.withServer(server.url()).get(replayPath).requireSuccess();
    }

    try (Umpire server = configureServer().keepDays(9).start()) {
      TestClient client = bo.withServer(server.url());
      Waits.waitUntil(
          () -> "the match to be deleted", () -> client.get(replayPath).getStatus() == 404);
      assertThat(client.sendCommand(waitingRoom, join).requireSuccess().getField("/room/status"))
          .isEqualTo("ended");
    }
  }

  private UmpireBuilder configureServer() {
    return Umpire.builder().game(new LinkFight()).port(0).database(Database.inFolder(directory));
  }

  private String createRoom(TestClient host) {
    return host.post("api/rooms", setup.formatCreateRequest(firstMove))
        .requireSuccess()
        .getField("/room/id");
  }

  private void backdateStore(Duration age) throws SQLException {
    try (var connection =
        DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("umpire.db"))) {
      long timestamp = Instant.now().minus(age).toEpochMilli();
      connection.createStatement().execute("UPDATE finished SET ended = " + timestamp);
      connection.createStatement().execute("UPDATE room SET live = false, expires = " + timestamp);
    }
  }
}
