package umpire.server.api;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.CookieHeaderNames;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;
import java.time.Duration;
import java.util.Optional;
import umpire.server.http.Request;

/**
 * Reads and writes the cookie that holds a token. It does neither for a request that the browser
 * marks as coming from another origin.
 */
final class SessionCookie {
  private static final String NAME = "umpire-token";

  /** The longest lifetime that browsers accept. */
  private static final Duration LIFETIME = Duration.ofDays(400);

  private final String path;

  /** A browser sends the cookie only to {@code path}. */
  SessionCookie(String path) {
    this.path = path;
  }

  Optional<String> findToken(Request request) {
    return request
        .findHeader(HttpHeaderNames.COOKIE)
        .filter(_ -> isSameOrigin(request))
        .flatMap(header ->
            ServerCookieDecoder.STRICT.decodeAll(header).stream()
                .filter(cookie -> cookie.name().equals(NAME))
                .map(Cookie::value)
                .findFirst());
  }

  void storeToken(Request request, HttpResponse response, String token) {
    setCookie(request, response, token, LIFETIME);
  }

  void deleteToken(Request request, HttpResponse response) {
    setCookie(request, response, "", Duration.ZERO);
  }

  private void setCookie(Request request, HttpResponse response, String value, Duration lifetime) {
    if (!isSameOrigin(request)) {
      return;
    }
    var cookie = new DefaultCookie(NAME, value);
    cookie.setPath(path);
    cookie.setMaxAge(lifetime.toSeconds());
    cookie.setHttpOnly(true);
    cookie.setSameSite(CookieHeaderNames.SameSite.Strict);
    // A proxy terminates TLS, so only the page's origin shows the scheme.
    cookie.setSecure(request.findHeader(HttpHeaderNames.ORIGIN).orElse("").startsWith("https://"));
    response.headers().set(HttpHeaderNames.SET_COOKIE, ServerCookieEncoder.STRICT.encode(cookie));
  }

  /**
   * Browsers omit the header on plain HTTP. There, another origin still cannot read the response,
   * because the server never sends {@code Access-Control-Allow-Credentials}.
   */
  private static boolean isSameOrigin(Request request) {
    return request.findHeader("Sec-Fetch-Site").orElse("same-origin").equals("same-origin");
  }
}
