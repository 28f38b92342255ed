package umpire.server.http;

import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_ALLOW_HEADERS;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_EXPOSE_HEADERS;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_MAX_AGE;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.Optional;
import java.util.Set;
import umpire.engine.protocol.Refusal;

/** Decides which web pages may call the server, and adds the CORS headers for them. */
public final class OriginPolicy {
  private static final int PREFLIGHT_MAX_AGE_SECONDS = 7200;

  private final Optional<String> publicOrigin;
  private final Set<String> allowedOrigins;

  /**
   * Creates a policy. Each origin must have the form that a browser sends.
   *
   * @param publicOrigin the server's own origin, if it can differ from the {@code Host} header
   * @param allowedOrigins the other origins that may call the server
   */
  public OriginPolicy(Optional<String> publicOrigin, Set<String> allowedOrigins) {
    this.publicOrigin = publicOrigin;
    this.allowedOrigins = allowedOrigins;
  }

  /** Throws {@code FORBIDDEN} if the request's origin is neither the server's own nor allowed. */
  void requireAllowedOrigin(HttpHeaders requestHeaders) {
    String origin = requestHeaders.get(HttpHeaderNames.ORIGIN);
    String host = requestHeaders.get(HttpHeaderNames.HOST);
    Refusal.throwUnless(
        origin == null
            || origin.equalsIgnoreCase("http://" + host)
            || origin.equalsIgnoreCase("https://" + host)
            || publicOrigin.filter(origin::equals).isPresent()
            || allowedOrigins.contains(origin),
        Refusal.FORBIDDEN,
        "pages from that origin may not call this server; its operator can add --allow-origin");
  }

  /** Lets a page from an allowed origin read the response. */
  void addCorsHeaders(HttpHeaders requestHeaders, HttpHeaders responseHeaders) {
    if (allowedOrigins.isEmpty()) {
      return;
    }
    responseHeaders.add(HttpHeaderNames.VARY, "Origin");
    String origin = requestHeaders.get(HttpHeaderNames.ORIGIN, "");
    if (allowedOrigins.contains(origin)) {
      responseHeaders
          .set(ACCESS_CONTROL_ALLOW_ORIGIN, origin)
          .set(ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type, If-None-Match")
          .set(ACCESS_CONTROL_EXPOSE_HEADERS, "ETag, Umpire-Frame-Tag, Retry-After")
          .set(ACCESS_CONTROL_MAX_AGE, PREFLIGHT_MAX_AGE_SECONDS);
    }
  }
}
