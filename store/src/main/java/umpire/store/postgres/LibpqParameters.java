package umpire.store.postgres;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postgresql.PGProperty;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/**
 * Translates the connection parameters of libpq, which hosting services put in their URLs, for the
 * JDBC driver.
 */
final class LibpqParameters {
  private static final Map<String, String> DRIVER_NAMES =
      Map.of(
          "application_name",
          "ApplicationName",
          "channel_binding",
          "channelBinding",
          "connect_timeout",
          "connectTimeout",
          "gssencmode",
          "gssEncMode",
          "krbsrvname",
          "kerberosServerName",
          "require_auth",
          "requireAuth",
          "sslnegotiation",
          "sslNegotiation");

  /** Umpire needs the primary and UTF-8, and has its own keep-alive and timeouts. */
  private static final Pattern IGNORED_NAME =
      Pattern.compile(
          "target_session_attrs|load_balance_hosts|client_encoding|fallback_application_name|keepalives(_idle|_interval|_count)?|tcp_user_timeout");

  private LibpqParameters() {}

  /**
   * Returns the driver's properties for one parameter of libpq or of the driver, or empty if
   * neither has {@code name}.
   */
  static Optional<Map<String, String>> translateParameter(String name, String value) {
    if (IGNORED_NAME.matcher(name).matches()) {
      return Optional.of(Map.of());
    } else if (name.equals("sslrootcert") && value.equals("system")) {
      // libpq then verifies the host's name, and accepts no weaker mode.
      return Optional.of(
          Map.of("sslfactory", DefaultJavaSSLFactory.class.getName(), "sslmode", "verify-full"));
    }
    String driverName = DRIVER_NAMES.getOrDefault(name, name);
    return PGProperty.forName(driverName) == null
        ? Optional.empty()
        : Optional.of(Map.of(driverName, value));
  }
}
