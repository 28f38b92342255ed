package umpire.cli.compatibility;

import java.io.IOException;
import java.nio.file.Path;
import umpire.cli.harness.ServerProcess;

/** The fixtures of release 0.1.0. */
final class Release {
  static final Path DIRECTORY = Path.of("src/test/releases/0.1.0").toAbsolutePath();

  private Release() {}

  /** Starts the current server in {@code workingDirectory}, with the release's game jar. */
  static ServerProcess startServer(Path workingDirectory) throws IOException {
    return ServerProcess.start(
        workingDirectory, "--games", DIRECTORY.resolve("games.jar").toString());
  }
}
