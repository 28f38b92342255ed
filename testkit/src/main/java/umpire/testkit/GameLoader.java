package umpire.testkit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import umpire.api.Game;
import umpire.api.GameFactory;
import umpire.engine.json.ManifestFiles;
import umpire.engine.match.GameDiscovery;

/**
 * Loads games and their manifests as a server does. The files in {@code directory} replace the
 * bundled manifests, as an operator's do. An invalid file or directory causes an {@link
 * IllegalArgumentException} with the message that the operator would get.
 */
public final class GameLoader {
  private GameLoader() {}

  /** Returns the argument for {@link GameFactory#create}. */
  public static GameFactory.Manifests openManifests(Optional<Path> directory) {
    return new ManifestFiles(directory, Thread.currentThread().getContextClassLoader());
  }

  /** Returns the games of every {@link Game} and {@link GameFactory} service on the class path. */
  public static List<Game<?, ?, ?, ?>> discoverGames(Optional<Path> directory) {
    return GameDiscovery.discoverGames(directory);
  }
}
