package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Game;
import umpire.cli.game.GameLoader;
import umpire.cli.game.VersionedJar;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.http.Transcript;
import umpire.testkit.Table;

/** Commands with two versions of a game. Version N of the game ends after N moves. */
class GameVersionsTest {
  @TempDir static Path directory;
  private static Path v1;
  private static String bothJars;

  @BeforeAll
  static void buildJars() throws IOException {
    v1 = VersionedJar.buildJar(directory, 1);
    bothJars = v1 + "," + VersionedJar.buildJar(directory, 2);
  }

  @Test
  void verifyUsesTheTranscriptsVersion() throws IOException {
    Game<?, ?, ?, ?> game = new GameLoader(List.of(v1), Optional.empty()).loadGame("counter");
    Table<?, ?, ?> table = Table.of(game);
    table.start("Ada").getFirst().triesJson("true");
    Transcript transcript =
        table
            .server()
            .getLastFinishedMatch(table.id())
            .buildTranscript(table.server().getCatalog());
    Path file = directory.resolve("transcript.json");
    Files.write(file, JsonCodec.of(Transcript.class).writeBytes(transcript));

    CommandRun run = CommandRun.execute("verify", file.toString(), "--games", bothJars);

    assertThat(run.stdout()).as(run.stderr()).startsWith("Verified: counter, 1 events");
  }

  @Test
  void simulateAcceptsBothVersions() {
    CommandRun run =
        CommandRun.execute("simulate", "counter", "--matches", "2", "--games", bothJars);

    assertThat(run.exitCode()).as(run.stdout() + run.stderr()).isZero();
  }
}
