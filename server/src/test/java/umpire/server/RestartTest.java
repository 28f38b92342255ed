package umpire.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

class RestartTest extends ServerTestBase {
  @Test
  void matchResumesAfterRestartAndResendCountsOnce(@TempDir Path directory) throws IOException {
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    String roomId = startDuel();
    TestClient originalAda = ada;
    String move = "{'id':'once'," + buildPickCommand(roomId, "attack") + "}";
    TestSocket socket = originalAda.connect(roomId);
    socket.send(move);
    socket.waitUntil("/ack", "once");

    stopServer();
    clock.advance(3_600_000);
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    TestResponse resendResponse =
        originalAda
            .withServer(umpire.url())
            .post("api/rooms/" + roomId + "/commands", move)
            .requireSuccess();

    assertThat(resendResponse.getField("/match/view/mine")).isEqualTo("attack");
    assertThat(resendResponse.getField("/match/timeLeftMs")).isEqualTo("60000");
    stopServer();
    try (var files = Files.list(directory)) {
      for (Path file : files.toList()) {
        assertThat(new String(Files.readAllBytes(file), UTF_8))
            .doesNotContain(originalAda.getGuest().token());
      }
    }
  }
}
