package umpire.cli.option;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class EnvironmentDefaultsTest {
  private static ServeOptions parseOptions(Map<String, String> environment, String... arguments) {
    var options = new ServeOptions();
    new CommandLine(options)
        .registerConverter(ProxyNetwork.class, _ -> null)
        .setDefaultValueProvider(new EnvironmentDefaults(environment, List.of(arguments)))
        .parseArgs(arguments);
    return options;
  }

  @ParameterizedTest
  @CsvSource({
    "true, true",
    "TRUE, true",
    "1, true",
    "yes, true",
    "On, true",
    "false, false",
    "0, false",
    "no, false",
    "'', false"
  })
  void switchTakesTheUsualSpellingsAndTheCommandLineWins(String value, boolean expected) {
    Map<String, String> environment = Map.of("UMPIRE_RELAY", value);

    assertThat(parseOptions(environment).relayEnabled).isEqualTo(expected);
    assertThat(parseOptions(environment, "--relay").relayEnabled).isTrue();
  }

  @Test
  void portIgnoresAServiceLinkAndFallsBackToThePlatforms() {
    assertThat(parseOptions(Map.of("UMPIRE_PORT", "tcp://10.0.0.9:80")).port).isEqualTo(8080);
    assertThat(parseOptions(Map.of("UMPIRE_PORT", "tcp://10.0.0.9:80", "PORT", "10000")).port)
        .isEqualTo(10_000);
    assertThat(parseOptions(Map.of("UMPIRE_PORT", "9000", "PORT", "10000")).port).isEqualTo(9000);
  }

  @Test
  void fileSavedOnWindowsGivesTheSameValues() {
    ServeOptions options =
        parseOptions(
            Map.of(
                "\uFEFFUMPIRE_PORT",
                "9000\r",
                "UMPIRE_PUBLIC_URL ",
                " \"https://example.com/\"\r"));

    assertThat(options.port).isEqualTo(9000);
    assertThat(options.publicUrl).contains("https://example.com/");
  }
}
