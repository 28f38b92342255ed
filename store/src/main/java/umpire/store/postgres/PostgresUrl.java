package umpire.store.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import umpire.api.Require;

/**
 * A PostgreSQL URL. It is parsed here because the JDBC driver logs a malformed one in full. A
 * mistyped password may be in any part of it, so no error message quotes any part.
 */
final class PostgresUrl {
  private static final String HOST_REGEX = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d{1,5})?";
  private static final Pattern URL_PATTERN =
      Pattern.compile(
          "(?i:(?:jdbc:)?postgres(?:ql)?)://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
              + ("(?<hosts>" + HOST_REGEX + "(?:," + HOST_REGEX + ")*)")
              + "(?:/(?<name>[\\p{L}\\w.$%-]*))?(?:\\?(?<query>.*))?");

  private final String hostsAndName;
  private final Map<String, String> properties = new HashMap<>();

  private PostgresUrl(Matcher matcher) {
    hostsAndName =
        matcher.group("hosts") + "/" + Objects.requireNonNullElse(matcher.group("name"), "");
    for (String key : List.of("user", "password")) {
      if (matcher.group(key) != null) {
        properties.put(key, decodeComponent(matcher.group(key).replace("+", "%2B")));
      }
    }
    int parameterNumber = 0;
    for (String parameter : Objects.requireNonNullElse(matcher.group("query"), "").split("&", -1)) {
      parameterNumber++;
      if (!parameter.isEmpty()) {
        String[] keyAndValue = parameter.split("=", 2);
        Optional<Map<String, String>> translated =
            keyAndValue.length == 2
                    && !keyAndValue[1].toLowerCase(Locale.ROOT).contains("password=")
                ? LibpqParameters.translateParameter(
                    keyAndValue[0], decodeComponent(keyAndValue[1]))
                : Optional.empty();
        Require.that(
            translated.isPresent(),
            "parameter "
                + parameterNumber
                + " of the database's URL is not one that the driver knows; remove it, or if it is"
                + " part of a password, write & as %26");
        properties.putAll(translated.get());
      }
    }
  }

  static PostgresUrl parse(String url) {
    Matcher matcher = URL_PATTERN.matcher(url.strip());
    Require.that(
        matcher.matches(),
        "the database's URL must be like jdbc:postgresql://HOST:PORT/NAME?user=USER&password=WORD");
    return new PostgresUrl(matcher);
  }

  /** The URL's parameters override {@code defaults}. */
  DataSource createDataSource(Map<String, String> defaults) {
    var dataSource = new PGSimpleDataSource();
    try {
      dataSource.setUrl("jdbc:postgresql://" + hostsAndName);
    } catch (IllegalArgumentException _) {
      throw new IllegalArgumentException("the database's URL has an invalid port or name");
    }
    dataSource.setApplicationName("umpire");
    dataSource.setTargetServerType("primary");
    // The detail of an error quotes rows, which contain secrets.
    dataSource.setLogServerErrorDetail(false);
    for (Map<String, String> settings : List.of(defaults, properties)) {
      settings.forEach(
          (key, value) -> dataSource.setProperty(requireNonNull(PGProperty.forName(key)), value));
    }
    return dataSource;
  }

  /** Returns the hosts and the database's name. */
  @Override
  public String toString() {
    return hostsAndName;
  }

  private static String decodeComponent(String component) {
    try {
      return URLDecoder.decode(component, UTF_8);
    } catch (IllegalArgumentException _) {
      // The cause is omitted because its message quotes the component.
      throw new IllegalArgumentException("a % in the database's URL must be written as %25");
    }
  }
}
