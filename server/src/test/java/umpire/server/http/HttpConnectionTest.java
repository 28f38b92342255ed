package umpire.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;

class HttpConnectionTest extends ServerTestBase {
  /** Separates the timers of a test's connection from those of the guests' connections. */
  @BeforeEach
  void advanceClock() {
    clock.advance(1);
  }

  @Test
  void invalidRequestGetsProblemAndConnectionCloses() throws IOException {
    var expectedByRequest =
        Map.of(
            "nonsense\r\n\r\n",
            "BAD_REQUEST",
            "GET /api/rooms/%zz HTTP/1.1\r\nConnection: close\r\n\r\n",
            "percent",
            "GET /" + "a".repeat(5000) + " HTTP/1.1\r\n\r\n",
            "TOO_LARGE",
            "POST /api/players HTTP/1.1\r\nContent-Length: 16385\r\n\r\n",
            "TOO_LARGE",
            "POST /api/players HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n4001\r\n"
                + " ".repeat(0x4001),
            "TOO_LARGE");
    for (var entry : expectedByRequest.entrySet()) {
      try (var client = new RawClient(umpire.url())) {
        assertThat(client.writeText(entry.getKey()).readToEnd()).contains(entry.getValue());
      }
    }
  }

  @Test
  void idleConnectionTimesOut() throws Exception {
    try (var client = new RawClient(umpire.url())) {
      clock.awaitTimer(HttpConnection.IDLE_TIMEOUT_MS);
      clock.advance(HttpConnection.IDLE_TIMEOUT_MS);
      assertThat(client.readToEnd()).isEmpty();
    }
  }

  @Test
  void incompleteRequestTimesOut() throws Exception {
    try (var client = new RawClient(umpire.url()).writeText("GET /health HTTP/1.1\r\nHos")) {
      clock.awaitTimer(HttpConnection.READ_TIMEOUT_MS);
      clock.advance(HttpConnection.READ_TIMEOUT_MS);

      assertThat(client.readToEnd()).isEmpty();
    }
  }

  @Test
  void partialBodyDoesNotExtendReadTimeout() throws Exception {
    try (var client = new RawClient(umpire.url())) {
      client.writeText("POST /api/players HTTP/1.1\r\nContent-Length: 9000\r\n\r\n");
      clock.awaitTimer(HttpConnection.READ_TIMEOUT_MS);
      clock.advance(HttpConnection.READ_TIMEOUT_MS - 1);
      client.writeText(" ".repeat(5000));
      // Closing with any of these bytes unread would reset the connection.
      waitUntil(() -> getQuotas().queuedBytesByAddress.getTotalUsage() > 5000);
      clock.advance(1);
      assertThat(client.readToEnd()).isEmpty();
    }
  }

  @Test
  void oversizedUploadIsRefusedBeforeItsBodyIsSent() throws IOException {
    try (var client = new RawClient(umpire.url())) {
      client.writeText(
          "POST /api/players HTTP/1.1\r\nContent-Type: multipart/form-data; boundary=b\r\n"
              + "Expect: 100-continue\r\nContent-Length: 1000000\r\n\r\n");
      assertThat(client.readToEnd()).startsWith("HTTP/1.1 413");
    }
  }

  @Test
  void refusedRequestIsDiscardedWithoutResetUntilLingerTimeout() throws IOException {
    try (var client = new RawClient(umpire.url())) {
      client.writeText("POST /api/players HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n");
      assertThat(client.readToEnd()).startsWith("HTTP/1.1 413");
      writeKibibytes(client, 20);

      clock.advance(HttpConnection.LINGER_TIMEOUT_MS);
      assertThatThrownBy(() -> writeKibibytes(client, 100_000)).isInstanceOf(IOException.class);
    }
  }

  private static void writeKibibytes(RawClient client, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      client.writeText("x".repeat(1024));
    }
  }
}
