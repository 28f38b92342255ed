package umpire.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import umpire.server.auth.Tokens;

/**
 * Decides who may use the admin port. With no token, anyone who can reach loopback is the operator.
 * In either case a page from another site must not be able to use the port through the operator's
 * browser.
 */
final class AdminAuthorizer {
  /** Allows any port, which a tunnel can change. Other host names would allow DNS rebinding. */
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  private static final Pattern CREDENTIALS =
      Pattern.compile("(?i)Bearer +(?<token>.+)|Basic +(?<basic>[A-Za-z0-9+/=]+)");

  /** Why a request is refused. */
  record Denial(int status, String message) {}

  private final Optional<String> tokenHash;

  AdminAuthorizer(Optional<String> token) {
    tokenHash = token.map(Tokens::hashSecret);
  }

  Optional<Denial> findDenial(Headers headers, boolean isPost) {
    String host = Objects.toString(headers.getFirst("Host"));
    Matcher credentials = CREDENTIALS.matcher(Objects.toString(headers.getFirst("Authorization")));
    if (tokenHash.isEmpty() && !LOOPBACK_HOST.matcher(host).matches()) {
      return Optional.of(new Denial(403, "The Host header must be localhost, 127.0.0.1 or [::1]."));
    } else if (tokenHash.isPresent()
        && !(credentials.matches()
            && tokenHash.get().equals(Tokens.hashSecret(readToken(credentials))))) {
      return Optional.of(
          new Denial(
              401, "Send the admin token as a bearer token, or as the password of any user name."));
    }
    // A browser adds a password to a request from any site, but never a bearer token.
    boolean hasBearerToken = tokenHash.isPresent() && credentials.group("token") != null;
    String origin = Objects.toString(headers.getFirst("Origin"));
    return !isPost
            || hasBearerToken
            || origin.equals("http://" + host)
            || origin.equals("https://" + host)
        ? Optional.empty()
        : Optional.of(new Denial(403, "The Origin header of a POST must be http://" + host));
  }

  private static String readToken(Matcher credentials) {
    if (credentials.group("token") != null) {
      return credentials.group("token").strip();
    }
    try {
      String userAndPassword =
          new String(Base64.getDecoder().decode(credentials.group("basic")), UTF_8);
      return userAndPassword.substring(userAndPassword.indexOf(':') + 1).strip();
    } catch (IllegalArgumentException _) {
      return "";
    }
  }
}
