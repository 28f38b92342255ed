package umpire.server.websocket;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.regex.Pattern;
import umpire.engine.protocol.Refusal;

/** The server's side of the opening handshake (RFC 6455, 4.2), with no subprotocol or extension. */
final class Handshake {
  static final String VERSION = "13";

  /** The Base64 of 16 bytes. */
  private static final Pattern KEY_PATTERN = Pattern.compile("[A-Za-z0-9+/]{22}==");

  private static final String KEY_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  private static final String RESPONSE_PREFIX =
      "HTTP/1.1 101 Switching Protocols\r\nupgrade: websocket\r\nconnection: upgrade\r\n"
          + "sec-websocket-accept: ";

  private Handshake() {}

  static boolean hasSupportedVersion(HttpRequest request) {
    return request.headers().contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION, VERSION, false);
  }

  static boolean isRequested(HttpRequest request) {
    return request
        .headers()
        .containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true);
  }

  /**
   * Returns the whole HTTP response that accepts {@code request}.
   *
   * @throws Refusal if the request is not a valid handshake
   */
  static byte[] encodeResponse(HttpRequest request) {
    String key = request.headers().get(HttpHeaderNames.SEC_WEBSOCKET_KEY);
    Refusal.throwUnless(
        key != null
            && KEY_PATTERN.matcher(key).matches()
            && request.method().equals(HttpMethod.GET)
            && request
                .headers()
                .containsValue(HttpHeaderNames.CONNECTION, HttpHeaderValues.UPGRADE, true),
        Refusal.BAD_REQUEST,
        "the request is not a valid WebSocket handshake");
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-1").digest((key + KEY_SUFFIX).getBytes(US_ASCII));
      return (RESPONSE_PREFIX + Base64.getEncoder().encodeToString(digest) + "\r\n\r\n")
          .getBytes(US_ASCII);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-1", e);
    }
  }
}
