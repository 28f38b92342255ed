package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import umpire.testkit.network.TestSocket;

/** A pause of the server doesn't count against its connections' timeouts. */
class PausedConnectionTest extends ServerTestBase {
  private static final long PAUSE_MS = 600_000;

  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    builder.detectsStalls = true;
    return builder;
  }

  @Test
  void socketMaySendItsHelloAfterAPause() {
    TestSocket socket = anonymous.openSocket(startDuel());

    pauseServer();

    socket.send("{'type':'hello'}");
    assertThat(socket.nextMessage().has("room")).isTrue();
  }

  @Test
  void httpConnectionOutlivesAPause() throws IOException {
    try (var client = new RawClient(umpire.url())) {
      String request = "OPTIONS /api/games HTTP/1.1\r\nHost: x\r\n\r\n";
      String statusLine = client.writeText(request).readResponseHead().substring(0, 12);

      pauseServer();

      assertThat(client.writeText(request).readResponseHead()).contains(statusLine);
    }
  }

  private void pauseServer() {
    clock.awaitQueuedTasks();
    clock.advanceWithoutTimers(PAUSE_MS);
    clock.advance(1_000);
  }
}
