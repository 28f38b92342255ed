package umpire.cli.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.fixture.DivideByZeroGame;
import umpire.cli.harness.GameJarWriter;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.testkit.network.TestClient;

@Timeout(120)
class GamesIT {
  static final Path EXAMPLES_JAR = Path.of("../examples/target/examples.jar").toAbsolutePath();

  @TempDir Path directory;

  @Test
  void withoutDevAJarsGamesAreServedButThePlaygroundIsNot() throws IOException {
    try (ServerProcess server = ServerProcess.start(directory, "--games", EXAMPLES_JAR.toString());
        var jar = new ZipFile(UmpireJar.PATH.toFile())) {
      TestClient guest = server.createClient().createGuest("Ada");
      assertThat(guest.get("r/" + guest.createRoom("liars-dice", "{}")).getText())
          .contains("Liar's Dice");
      assertThat(guest.get("api/openapi.json").getText()).contains("liars-dice.Move.Bid");
      assertThat(guest.post("api/playground", "{'type':'build'}").getStatus()).isEqualTo(404);
      assertThat(guest.get("playground").getStatus()).isEqualTo(404);
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.matches("dev/.+[^/]")))
          .isNotEmpty()
          .allMatch(name -> guest.get(name.substring("dev/".length())).getStatus() == 404)
          .allMatch(name -> guest.get(name).getStatus() == 404);
    }
  }

  @Test
  void anAuthorsErrorIsReportedInOneLine() throws IOException {
    writeInvalidJar("empty.jar", "notes.txt");
    writeInvalidJar("renamed.jar", GameJarWriter.SERVICE_FILE);
    var expectedMessagesByArguments =
        Map.of(
            "serve --games none.jar", "none.jar does not exist",
            "serve --games empty.jar", "empty.jar declares no game",
            "serve --games renamed.jar", "com.example.Missing not found; check the class name in",
            "types chess", "unknown game chess",
            "new .", "is not empty",
            "new ArenaDuel", "a built-in game has the id arena-duel");
    for (var entry : expectedMessagesByArguments.entrySet()) {
      ProcessResult result = UmpireJar.run(directory, entry.getKey().split(" "));
      assertThat(result.exitCode()).isNotZero();
      assertThat(result.output()).startsWith("umpire: ").contains(entry.getValue()).hasLineCount(1);
    }
  }

  /** The playground opens on the last game. */
  @Test
  void aJarsGamesComeAfterTheBuiltInOnes() throws IOException {
    assertThat(
            UmpireJar.run(directory, "types", "chess", "--games", EXAMPLES_JAR.toString()).output())
        .containsSubsequence("duel-arena", "liars-dice");
  }

  @Test
  void simulatePrintsItsSummaryFirstWhenTheRulesThrow() throws IOException {
    String jar = GameJarWriter.write(directory, DivideByZeroGame.class);
    ProcessResult result = UmpireJar.run(directory, "simulate", "divider", "--games", jar);

    assertThat(result.exitCode()).isOne();
    assertThat(result.output())
        .startsWith("divider, seed 1:")
        .contains("by zero at umpire.cli.fixture.DivideByZeroGame.move(DivideByZeroGame.java:")
        .doesNotContain("umpire.engine");
  }

  private void writeInvalidJar(String fileName, String entryName) throws IOException {
    try (var jar = new JarOutputStream(Files.newOutputStream(directory.resolve(fileName)))) {
      jar.putNextEntry(new ZipEntry(entryName));
      jar.write("com.example.Missing".getBytes(UTF_8));
    }
  }
}
