package umpire.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import umpire.cli.game.GameLoader;

/** The options that select the available games. */
public final class GameOptions {
  @Option(
      names = "--games",
      paramLabel = "JAR",
      split = ",",
      description = "Add the games in this jar, and their pages.")
  List<Path> jars = new ArrayList<>();

  @Option(
      names = "--manifests",
      paramLabel = "DIR",
      description =
          "Override games' data with the files in this directory, such as duel-arena/items.json.")
  Optional<Path> manifestDirectory = Optional.empty();

  public GameLoader toLoader() {
    return new GameLoader(List.copyOf(jars), manifestDirectory);
  }
}
