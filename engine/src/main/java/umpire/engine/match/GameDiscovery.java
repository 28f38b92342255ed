package umpire.engine.match;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import umpire.api.Game;
import umpire.api.GameFactory;
import umpire.engine.json.ManifestFiles;

/** Finds the games that {@code META-INF/services} names. */
public final class GameDiscovery {
  private GameDiscovery() {}

  /** Loads the games on the class path, with their bundled manifests. */
  public static List<Game<?, ?, ?, ?>> discoverGames() {
    return discoverGames(Optional.empty());
  }

  /**
   * Loads each {@link Game}, then each {@link GameFactory}.
   *
   * @param manifestDirectory holds files that replace the bundled manifests
   */
  public static List<Game<?, ?, ?, ?>> discoverGames(Optional<Path> manifestDirectory) {
    ClassLoader classLoader = Thread.currentThread().getContextClassLoader();
    var files = new ManifestFiles(manifestDirectory, classLoader);
    List<Game<?, ?, ?, ?>> games = discoverGames(classLoader, files);
    files.requireAllUsed();
    return games;
  }

  /**
   * Loads the games of {@code classLoader}, with the manifests that it bundles or {@code files}
   * overrides. The caller must call {@link ManifestFiles#requireAllUsed} after the last loader.
   */
  public static List<Game<?, ?, ?, ?>> discoverGames(ClassLoader classLoader, ManifestFiles files) {
    var games = new ArrayList<Game<?, ?, ?, ?>>();
    ServiceLoader.load(Game.class, classLoader).forEach(games::add);
    ServiceLoader.load(GameFactory.class, classLoader)
        .forEach(factory -> games.add(factory.create(files.withClassLoader(classLoader))));
    return games;
  }
}
