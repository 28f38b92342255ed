package umpire.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import umpire.api.Lists;
import umpire.api.Require;
import umpire.cli.scaffold.GameName;
import umpire.cli.scaffold.ProjectTemplate;
import umpire.engine.match.GameDiscovery;
import umpire.games.relay.Relay;

@Command(name = "new", description = "Generate a working game project, with a test and a page.")
final class NewCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR",
      description = "A new or empty directory, whose name becomes the game's name.")
  Path directory = Path.of("");

  @Override
  public Integer call() throws IOException {
    requireEmptyDirectory();
    Path directoryName = directory.toAbsolutePath().normalize().getFileName();
    GameName name = GameName.fromDirectoryName(String.valueOf(directoryName));
    Require.that(
        Lists.plus(GameDiscovery.discoverGames(), new Relay()).stream()
            .noneMatch(game -> game.manifest().id().equals(name.id())),
        "a built-in game has the id " + name.id() + "; choose another name");
    ProjectTemplate.write(directory, name);
    System.out.println("Wrote " + name.title() + " to " + directory + ". In that directory:\n");
    System.out.println("  mvn package\n  umpire serve --dev --games target/" + name.id() + ".jar");
    System.out.println("\nIts README.md describes the one-time setup before the first build.");
    return 0;
  }

  private void requireEmptyDirectory() throws IOException {
    if (Files.exists(directory)) {
      Require.that(Files.isDirectory(directory), directory + " is a file, not a directory");
      try (Stream<Path> files = Files.list(directory)) {
        Require.that(
            files.allMatch(file -> file.endsWith(".git") || file.endsWith(".DS_Store")),
            directory + " is not empty; name a new directory");
      }
    }
  }
}
