package umpire.testkit.network;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A WebSocket client for tests. When the connection closes, it receives the synthetic message
 * {@code {"type":"closed","status":…}}.
 */
public final class TestSocket implements AutoCloseable {
  private final BlockingQueue<String> receivedMessages = new LinkedBlockingQueue<>();
  private final WebSocket socket;

  TestSocket(URI url, Map<String, String> headers) {
    WebSocket.Builder builder =
        TestClient.HTTP_CLIENT.newWebSocketBuilder().connectTimeout(TestClient.TIMEOUT);
    headers.forEach(builder::header);
    socket = builder.buildAsync(url, new Listener()).join();
  }

  /** Sends {@code json}, in which a single quote stands for a double quote. */
  public void send(String json) {
    socket.sendText(json.replace('\'', '"'), true).join();
  }

  /** Sends a command with a new id, given its other {@code fields}, and returns its answer. */
  public JsonNode sendCommand(String fields) {
    String id = TestClient.nextCommandId();
    send("{'id':'" + id + "'," + fields + "}");
    return waitUntil(message ->
        id.equals(message.path("ack").asString("")) || id.equals(message.path("id").asString("")));
  }

  public JsonNode nextMessage() {
    return pollMessage(TestClient.TIMEOUT)
        .orElseThrow(() ->
            new IllegalStateException(
                "no message within " + TestClient.TIMEOUT.toSeconds() + " s"));
  }

  /** Removes and returns the received messages, without blocking. */
  public List<JsonNode> drainMessages() {
    var texts = new ArrayList<String>();
    receivedMessages.drainTo(texts);
    return texts.stream().map(JsonMapper.shared()::readTree).toList();
  }

  /** Returns the next message, or empty if none arrives within {@code timeout}. */
  public Optional<JsonNode> pollMessage(Duration timeout) {
    try {
      return Optional.ofNullable(receivedMessages.poll(timeout.toMillis(), TimeUnit.MILLISECONDS))
          .map(JsonMapper.shared()::readTree);
    } catch (InterruptedException _) {
      throw new CancellationException("interrupted while waiting for a message");
    }
  }

  /** Discards messages until one has {@code expected} at {@code pointer}, and returns it. */
  public JsonNode waitUntil(String pointer, Object expected) {
    return waitUntil(message -> message.at(pointer).asString("").equals(expected.toString()));
  }

  /**
   * Discards messages until one satisfies {@code condition}, and returns it.
   *
   * @throws UncheckedIOException if the socket closes first
   */
  public JsonNode waitUntil(Predicate<JsonNode> condition) {
    JsonNode message = nextMessage();
    while (!condition.test(message)) {
      if (message.path("type").asString().equals("closed")) {
        throw new UncheckedIOException(new EOFException("the socket closed: " + message));
      }
      message = nextMessage();
    }
    return message;
  }

  /** Returns the underlying socket, for sending what this class cannot, such as a fragment. */
  public WebSocket getWebSocket() {
    return socket;
  }

  @Override
  public void close() {
    socket.abort();
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder partialMessage = new StringBuilder();

    @Override
    public @Nullable CompletionStage<?> onText(
        WebSocket webSocket, CharSequence fragment, boolean last) {
      partialMessage.append(fragment);
      if (last) {
        receivedMessages.add(partialMessage.toString());
        partialMessage.setLength(0);
      }
      webSocket.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket webSocket, int status, String reason) {
      receivedMessages.add("{\"type\":\"closed\",\"status\":" + status + "}");
      return null;
    }

    @Override
    public void onError(WebSocket webSocket, Throwable error) {
      receivedMessages.add("{\"type\":\"closed\",\"status\":1006}");
    }
  }
}
