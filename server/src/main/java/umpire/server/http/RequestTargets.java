package umpire.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Normalizes the target of a request. */
final class RequestTargets {
  private static final Pattern ABSOLUTE_FORM =
      Pattern.compile("(?i)https?://(?<authority>[^/?]+)/?(?<rest>.*)");

  private RequestTargets() {}

  /**
   * Replaces an absolute target by its path, and the {@code Host} header by its authority (RFC
   * 9112, 3.2.2).
   */
  static void convertToOriginForm(HttpRequest head) {
    if (head.uri().startsWith("/")) {
      return;
    }
    Matcher target = ABSOLUTE_FORM.matcher(head.uri());
    if (target.matches()) {
      head.setUri("/" + target.group("rest"))
          .headers()
          .set(HttpHeaderNames.HOST, target.group("authority"));
    }
  }
}
