package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.ConnectException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

class DrainTest extends ServerTestBase {
  @Test
  void moveInFlightIsAcknowledgedAndNoPlayerIsMarkedAbsent(@TempDir Path directory)
      throws Exception {
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    String roomId = startDuel();
    TestClient originalAda = ada;
    String move = "{'id':'last'," + buildPickCommand(roomId, "attack") + "}";
    var sockets = List.of(subscribeToRoom(ada, roomId), subscribeToRoom(bo, roomId));
    try (var idleClient = new RawClient(umpire.url())) {
      assertThat(idleClient.writeText("HEAD /health HTTP/1.1\r\n\r\n").readResponseHead())
          .startsWith("HTTP/1.1 200");
      var release = blockStoreWriter();
      sockets.getFirst().send(move);
      awaitServerRead(sockets.getFirst());

      var stopped = CompletableFuture.runAsync(umpire::close, Thread::startVirtualThread);
      waitUntil(getAdmission()::isStopping);
      String healthHead = idleClient.writeText("HEAD /health HTTP/1.1\r\n\r\n").readResponseHead();
      release.complete(null);

      assertThat(healthHead).startsWith("HTTP/1.1 503").contains("retry-after");
      sockets.getFirst().waitUntil("/ack", "last");
      sockets.getLast().waitUntil("/match/view/fighters/0/locked", true);
      assertThat(sockets).allMatch(socket -> socket.nextMessage().path("status").asInt() == 1012);
      stopped.join();
    }

    restartServer(builder -> builder.database(Database.inFolder(directory)));
    TestResponse afterRestart = originalAda.withServer(umpire.url()).getRoom(roomId);
    assertThat(afterRestart.getField("/match/view/mine")).isEqualTo("attack");
    assertThat(afterRestart.getField("/room/seats/1/online")).isEqualTo("true");
    assertThat(afterRestart.getField("/match/held"))
        .as("the clock is held until Bo reconnects")
        .isEqualTo("true");
  }

  @Test
  void longPollGets503AndThePortCloses() throws Exception {
    String roomId = startDuel();
    URI url = umpire.url();
    var poll =
        bo.withHeader("If-None-Match", bo.getRoom(roomId).getHeader("ETag"))
            .send("GET", "api/rooms/" + roomId + "?wait=7", "");
    clock.awaitTimer(7000);
    stopServer();

    assertProblem(poll.join(), 503, "UNAVAILABLE", "stopping");
    assertThatThrownBy(() -> new RawClient(url)).isInstanceOf(ConnectException.class);
  }
}
