package umpire.cli.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.fixture.LeakyGame;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.GameJarWriter;
import umpire.cli.harness.ServerProcess;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

@Timeout(120)
class LogIT {
  @Test
  void roomWithADamagedSnapshotIsLoggedWithItsId(@TempDir Path directory)
      throws IOException, SQLException {
    String room;
    try (ServerProcess server = ServerProcess.start(directory)) {
      room = new CountingDuel(server.createClient()).getRoomId();
      server.terminate();
    }
    try (var connection =
        DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("umpire-data/umpire.db"))) {
      assertThat(
              connection
                  .createStatement()
                  .executeUpdate("UPDATE snapshot SET entries = substr(entries, 1, 20)"))
          .isOne();
    }

    try (ServerProcess server = ServerProcess.start(directory)) {
      assertThat(server.createClient().getRoom(room).getStatus()).isEqualTo(503);
      assertThat(server.terminate()).contains("room " + room + " cannot be read from the store");
    }
  }

  @Test
  void rulesErrorsAreLoggedOnePerLineRateLimitedAndWithoutSecrets(@TempDir Path directory)
      throws IOException {
    String jar = GameJarWriter.write(directory, LeakyGame.class);
    try (ServerProcess server = ServerProcess.start(directory, "--games", jar, "--db", "memory")) {
      TestClient ada = server.createClient().createGuest("Ada");
      String room = ada.createRoom("leaky", "{}");
      for (int match = 0; match < 30; match++) {
        TestResponse started =
            ada.sendCommand(room, match == 0 ? "'type':'start'" : "'type':'rematch'")
                .requireSuccess();
        String move =
            "'type':'move','turn':%s,'move':{'text':'\\nforged %s'}"
                .formatted(started.getField("/match/turn"), ada.getGuest().token());
        assertThat(ada.sendCommand(room, move).getField("/match/outcome/reason"))
            .isEqualTo("rules-error");
      }
      ada.post("api/rooms", "{'game':" + ada.getGuest().token());
      TestSocket socket = ada.connect(room);
      socket.nextMessage();

      List<String> log = server.terminate().lines().skip(1).toList();
      assertThat(socket.nextMessage().path("status").asInt())
          .as("close code for a restart")
          .isEqualTo(1012);
      assertThat(log)
          .hasSize(20)
          .allSatisfy(line ->
              assertThat(line)
                  .matches("20\\S+Z ERROR MatchRunner - the rules of leaky failed in room .*")
                  .contains(room, "IllegalStateException at umpire.cli.fixture.LeakyGame.move(")
                  .contains("StreamReadException")
                  .doesNotContain(LeakyGame.SECRET, "forged", ada.getGuest().token()));
    }
  }
}
