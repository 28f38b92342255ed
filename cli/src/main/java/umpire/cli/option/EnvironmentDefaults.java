package umpire.cli.option;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Gives each option that is not on the command line the value of its variable: {@code --public-url}
 * has {@code UMPIRE_PUBLIC_URL}.
 */
public final class EnvironmentDefaults implements IDefaultValueProvider {
  /** Docker's {@code --env-file} passes quotes on. */
  private static final Pattern QUOTED_VALUE = Pattern.compile("(?s)^([\"'])(.*)\\1$");

  /** Kubernetes sets {@code NAME_PORT} to such a URL for each Service. */
  private static final Pattern SERVICE_LINK = Pattern.compile("(tcp|udp|sctp)://.*");

  private final Map<String, String> valuesByName = new HashMap<>();
  private final List<String> arguments;

  public EnvironmentDefaults(Map<String, String> environment, List<String> arguments) {
    this.arguments = arguments;
    environment.forEach((name, rawValue) -> {
      String value = QUOTED_VALUE.matcher(rawValue.strip()).replaceFirst("$2").strip();
      if (!value.isEmpty() && !SERVICE_LINK.matcher(value).matches()) {
        // A file's byte order mark becomes part of its first name.
        valuesByName.put(name.replace("\uFEFF", "").strip(), value);
      }
    });
  }

  @Override
  public @Nullable String defaultValue(ArgSpec argument) {
    String value = findVariable(argument).map(valuesByName::get).orElse(null);
    if (value == null || !argument.typeInfo().isBoolean()) {
      return value;
    }
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "1", "yes", "on" -> "true";
      case "0", "no", "off" -> "false";
      default -> value;
    };
  }

  /** Returns the name of the variable that gives {@code argument} its value, if one does. */
  public Optional<String> findVariable(ArgSpec argument) {
    if (!(argument instanceof OptionSpec option) || option.usageHelp() || isOnCommandLine(option)) {
      return Optional.empty();
    }
    String name =
        "UMPIRE_" + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
    // Hosting platforms choose the port, and pass it as PORT.
    return (name.equals("UMPIRE_PORT") ? Stream.of(name, "PORT") : Stream.of(name))
        .filter(valuesByName::containsKey)
        .findFirst();
  }

  /**
   * picocli would invert a switch whose default is true, and would report an invalid default that
   * is not used.
   */
  private boolean isOnCommandLine(OptionSpec option) {
    return Stream.of(option.names())
        .anyMatch(name ->
            arguments.stream()
                .anyMatch(argument -> argument.equals(name) || argument.startsWith(name + "=")));
  }
}
