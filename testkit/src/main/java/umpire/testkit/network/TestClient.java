package umpire.testkit.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import umpire.engine.protocol.http.Welcome;

/**
 * An immutable HTTP client of a real server, for tests. In each {@code String} argument that holds
 * JSON, a single quote stands for a double quote.
 */
public final class TestClient {
  /** Exceeds every timeout of the server, so it expires only on a failure. */
  static final Duration TIMEOUT = Duration.ofSeconds(45);

  static final HttpClient HTTP_CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final AtomicLong COMMAND_COUNT = new AtomicLong();

  private final URI serverUrl;
  private final Map<String, String> headers;
  private final Optional<Welcome> guest;

  /** Creates a client with no token. */
  public TestClient(URI serverUrl) {
    this(serverUrl, Map.of(), Optional.empty());
  }

  private TestClient(URI serverUrl, Map<String, String> headers, Optional<Welcome> guest) {
    this.serverUrl = serverUrl;
    this.headers = headers;
    this.guest = guest;
  }

  /** Creates a guest on the same server, and returns a client with its token. */
  public TestClient createGuest(String name) {
    return withGuest(post("api/players", "{'name':'" + name + "'}"));
  }

  /** Returns a client with the token in {@code response} to {@code POST /api/players}. */
  public TestClient withGuest(TestResponse response) {
    var welcome =
        new Welcome(
            response.requireSuccess().getField("/id"),
            response.getField("/name"),
            response.getField("/token"));
    return new TestClient(serverUrl, headers, Optional.of(welcome))
        .withHeader("Authorization", "Bearer " + welcome.token());
  }

  /** Returns a copy that also sends the header {@code name}. */
  public TestClient withHeader(String name, String value) {
    var newHeaders = new HashMap<>(headers);
    newHeaders.put(name, value);
    return new TestClient(serverUrl, newHeaders, guest);
  }

  /** Returns a copy, with the same token and headers, for the server at {@code newUrl}. */
  public TestClient withServer(URI newUrl) {
    return new TestClient(newUrl, headers, guest);
  }

  public Welcome getGuest() {
    return guest.orElseThrow();
  }

  public TestResponse get(String path) {
    return send("GET", path, "").join();
  }

  /**
   * Reads one sample from {@code /metrics} of an admin port.
   *
   * @param series the metric's name with its labels, exactly as Prometheus' text format has them
   */
  public double getMetric(String series) {
    return get("metrics")
        .requireSuccess()
        .getText()
        .lines()
        .filter(line -> line.startsWith(series + " "))
        .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
        .findFirst()
        .orElseThrow(() -> new AssertionError("/metrics has no series " + series));
  }

  public TestResponse post(String path, String json) {
    return send("POST", path, json).join();
  }

  public CompletableFuture<TestResponse> send(String method, String path, String json) {
    return send(method, path, json.replace('\'', '"').getBytes(UTF_8));
  }

  /** Sends {@code body} unmodified. */
  public CompletableFuture<TestResponse> send(String method, String path, byte[] body) {
    var request =
        HttpRequest.newBuilder(serverUrl.resolve(path))
            .timeout(TIMEOUT)
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
    headers.forEach(request::header);
    return HTTP_CLIENT
        .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
        .thenApply(TestResponse::new);
  }

  /** Creates a room, and returns its id. */
  public String createRoom(String game, String optionsJson) {
    return post("api/rooms", "{'game':'" + game + "','options':" + optionsJson + "}")
        .requireSuccess()
        .getField("/room/id");
  }

  public TestResponse getRoom(String roomId) {
    return get("api/rooms/" + roomId);
  }

  /**
   * Sends a command with a new id, given its other {@code fields}, such as {@code 'type':'join'}.
   */
  public TestResponse sendCommand(String roomId, String fields) {
    return post(
        "api/rooms/" + roomId + "/commands", "{'id':'" + nextCommandId() + "'," + fields + "}");
  }

  /** Opens a socket without sending {@code hello}. */
  public TestSocket openSocket(String roomId) {
    return new TestSocket(
        URI.create(
            serverUrl.toString().replaceFirst("^http", "ws") + "api/rooms/" + roomId + "/socket"),
        headers);
  }

  /** Opens a socket and sends {@code hello}. */
  public TestSocket connect(String roomId) {
    TestSocket socket = openSocket(roomId);
    socket.send(
        "{'type':'hello'"
            + guest.map(welcome -> ",'token':'" + welcome.token() + "'").orElse("")
            + "}");
    return socket;
  }

  /** Returns a command id that is unique in this process. */
  public static String nextCommandId() {
    return "c" + COMMAND_COUNT.incrementAndGet();
  }
}
