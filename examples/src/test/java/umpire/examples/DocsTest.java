package umpire.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the code in the docs the same as the code that is compiled here. */
class DocsTest {
  static final Pattern CODE = Pattern.compile("(?s)```(?:java|js|css)\n(.*?)```");

  @ParameterizedTest
  @CsvSource({"TicTacToe, 60", "LiarsDice, 150"})
  void anExampleIsShort(String game, int most) throws IOException {
    assertThat(source(game).lines().filter(line -> !line.startsWith("import ")))
        .hasSizeLessThanOrEqualTo(most);
  }

  @Test
  void theTutorialsJavaInOrderIsTheWholeGame() throws IOException {
    String game = source("LiarsDice");
    assertThat(String.join("\n", blocks("docs/tutorial.md")))
        .startsWith(game.substring(game.indexOf("import ")));
  }

  @Test
  void theReadmeHasAWholeGame() throws IOException {
    String game = source("TicTacToe");
    assertThat(blocks("README.md")).contains(game.substring(game.indexOf("public final class")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"docs/tutorial.md", "docs/authors.md"})
  void eachBlockOfCodeComesFromAnExample(String page) throws IOException {
    var sources = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("src"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        sources.append(Files.readString(file));
      }
    }
    // A page may close a class of which it shows only the start.
    assertThat(blocks(page))
        .isNotEmpty()
        .allMatch(block -> sources.indexOf(block.replaceFirst("\n}\n$", "\n")) >= 0);
  }

  private static List<String> blocks(String page) throws IOException {
    return CODE.matcher(Files.readString(Path.of("..", page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private static String source(String game) throws IOException {
    return Files.readString(Path.of("src/main/java/umpire/examples", game + ".java"));
  }
}
