package umpire.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;

/** A complete HTTP request. */
public final class Request {
  private static final String BEARER_PREFIX = "Bearer ";

  private final HttpRequest head;
  private final byte[] body;
  private final String addressKey;
  private final EventLoop loop;
  private final List<String> pathSegments;
  private final Map<String, List<String>> queryParameters;
  private PathTemplate pathTemplate = PathTemplate.ROOT;
  private Runnable disconnectAction = () -> {};
  private boolean disconnected;

  /** Throws {@link Refusal} if the request's target is malformed or outside {@code basePath}. */
  Request(HttpRequest head, byte[] body, String basePath, String addressKey, EventLoop loop) {
    this.head = head;
    this.body = body;
    this.addressKey = addressKey;
    this.loop = loop;
    var target = new QueryStringDecoder(head.uri());
    String rawPath = target.rawPath();
    if (!(rawPath + "/").startsWith(basePath)) {
      throw new Refusal(Refusal.NOT_FOUND, "this server's pages are under " + basePath);
    }
    try {
      String relativePath = rawPath.substring(Math.min(basePath.length(), rawPath.length()));
      pathSegments =
          Lists.map(List.of(relativePath.split("/")), QueryStringDecoder::decodeComponent);
      queryParameters = target.parameters();
    } catch (IllegalArgumentException _) {
      throw new Refusal(Refusal.BAD_REQUEST, "the URL has an invalid percent escape");
    }
  }

  /** Returns the request line and the headers. */
  public HttpRequest getHead() {
    return head;
  }

  /** Returns the decoded segments below the base path, which itself is one empty segment. */
  public List<String> getPathSegments() {
    return pathSegments;
  }

  /** Returns the key under which the client's limits are counted. */
  public String getAddressKey() {
    return addressKey;
  }

  /** Returns the event loop of the request's connection. */
  public EventLoop getLoop() {
    return loop;
  }

  /**
   * Returns the decoded value of a parameter of the route's path.
   *
   * @throws IllegalArgumentException if the path has no parameter called {@code name}
   */
  public String getPathParameter(String name) {
    return pathTemplate.extractParameter(name, pathSegments);
  }

  public Optional<String> findQueryParameter(String name) {
    return queryParameters.getOrDefault(name, List.of()).stream().findFirst();
  }

  public Optional<String> findHeader(CharSequence name) {
    return Optional.ofNullable(head.headers().get(name));
  }

  /** Returns the bearer token, if any. Throws {@code BAD_TOKEN} for any other scheme. */
  public Optional<String> findToken() {
    return findHeader(HttpHeaderNames.AUTHORIZATION)
        .map(value -> {
          Refusal.throwUnless(
              value.regionMatches(true, 0, BEARER_PREFIX, 0, BEARER_PREFIX.length()),
              Refusal.BAD_TOKEN,
              "the Authorization header must be: Bearer TOKEN");
          return value.substring(BEARER_PREFIX.length()).strip();
        });
  }

  /** Returns the bearer token, or throws {@code BAD_TOKEN}. */
  public String requireToken() {
    return findToken()
        .orElseThrow(() ->
            new Refusal(
                Refusal.BAD_TOKEN,
                "send a token from POST /api/players as: Authorization: Bearer TOKEN"));
  }

  /** Parses the body, or throws {@code BAD_REQUEST}. */
  public <T> T parseBody(JsonCodec<T> codec) {
    return Refusal.parseOrRefuse(() -> codec.parse(body));
  }

  /**
   * Runs {@code action} when the client disconnects, or now if it already has. It replaces any
   * earlier action. Only the connection's thread may call this method.
   */
  public void onDisconnect(Runnable action) {
    disconnectAction = action;
    if (disconnected) {
      action.run();
    }
  }

  void markDisconnected() {
    disconnected = true;
    disconnectAction.run();
  }

  /** Sets the matched route's template, which names the path parameters. */
  void setPathTemplate(PathTemplate pathTemplate) {
    this.pathTemplate = pathTemplate;
  }
}
