package umpire.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.ServerProcess;

/** Runs the TypeScript client of 0.1.0 in Node.js against the current server. */
@Timeout(180)
class ReleasedClientIT {
  private static final String SCRIPT = "src/test/resources/compatibility/released-client.mjs";

  @TempDir Path workingDirectory;

  @Test
  void theReleasedClientAndTheServerUnderstandEachOther() throws Exception {
    Path log = workingDirectory.resolve("node.log");
    try (ServerProcess server = Release.startServer(workingDirectory)) {
      Process node =
          new ProcessBuilder("node", "--test-reporter=tap", SCRIPT, server.getUrl().toString())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      try {
        boolean exited = node.waitFor(150, TimeUnit.SECONDS);
        String output = Files.readString(log);
        assertThat(exited).as("node exited within 150 s:%n%s", output).isTrue();
        assertThat(node.exitValue()).as("node's exit code:%n%s", output).isZero();
        assertThat(output).containsPattern("# pass [1-9]");
      } finally {
        node.destroyForcibly();
      }
    }
  }
}
