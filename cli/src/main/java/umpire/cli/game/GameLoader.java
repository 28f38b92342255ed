package umpire.cli.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.jar.JarFile;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.api.Require;
import umpire.engine.journal.GameVersion;
import umpire.engine.json.ManifestFiles;
import umpire.engine.match.GameDiscovery;

/**
 * Loads the built-in games and those in authors' jars. Each call reads the jars again. An invalid
 * jar causes an {@link IllegalArgumentException} that names the cause.
 *
 * @param manifestDirectory contains files that override games' data
 */
public record GameLoader(List<Path> jars, Optional<Path> manifestDirectory) {

  private static final String GAME_SERVICE_FILE = "META-INF/services/umpire.api.Game";
  private static final String FACTORY_SERVICE_FILE = "META-INF/services/umpire.api.GameFactory";

  /**
   * Returns every version of the built-in games, followed by those from {@code jars}. Each jar has
   * its own class loader.
   */
  public List<Game<?, ?, ?, ?>> loadGames() throws IOException {
    ClassLoader serverLoader = GameLoader.class.getClassLoader();
    var manifests = new ManifestFiles(manifestDirectory, serverLoader);
    var games = new ArrayList<>(discoverGames(serverLoader, manifests));
    var sourcesByVersion = new HashMap<GameVersion, String>();
    requireNewVersions(games, "the built-in games", sourcesByVersion);
    for (Path jar : new LinkedHashSet<>(jars)) {
      validateJar(jar);
      List<Game<?, ?, ?, ?>> jarGames = discoverGames(GameJarLoader.openJar(jar), manifests);
      requireNewVersions(jarGames, jar.toString(), sourcesByVersion);
      games.addAll(jarGames);
    }
    manifests.requireAllUsed();
    return List.copyOf(games);
  }

  /**
   * Returns the highest version of the game with the given id, ignoring case.
   *
   * @throws IllegalArgumentException listing the available ids, if none matches
   */
  public Game<?, ?, ?, ?> loadGame(String id) throws IOException {
    List<Game<?, ?, ?, ?>> games = selectHighestVersions(loadGames());
    List<String> ids = Lists.map(games, game -> game.manifest().id());
    int index = ids.indexOf(id.strip().toLowerCase(Locale.ROOT));
    Require.that(
        index >= 0,
        "unknown game %s; the games are %s, and --games JAR adds more"
            .formatted(id, String.join(", ", ids)));
    return games.get(index);
  }

  /** Returns the highest version of each of {@code games}, in the order of their first versions. */
  public static List<Game<?, ?, ?, ?>> selectHighestVersions(List<Game<?, ?, ?, ?>> games) {
    var gamesById = new LinkedHashMap<String, Game<?, ?, ?, ?>>();
    for (Game<?, ?, ?, ?> game : games) {
      gamesById.merge(
          game.manifest().id(),
          game,
          (first, second) ->
              first.manifest().version() > second.manifest().version() ? first : second);
    }
    return List.copyOf(gamesById.values());
  }

  private static List<Game<?, ?, ?, ?>> discoverGames(ClassLoader loader, ManifestFiles manifests) {
    Thread thread = Thread.currentThread();
    ClassLoader previousLoader = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return GameDiscovery.discoverGames(loader, manifests);
    } catch (ServiceConfigurationError | LinkageError | TypeNotPresentException e) {
      String cause = e.getCause() == null ? "" : ": " + e.getCause();
      String hint =
          e instanceof ServiceConfigurationError && e.getCause() == null
              ? "; check the class name in src/main/resources/" + GAME_SERVICE_FILE
              : "";
      throw new IllegalArgumentException("cannot load a game: " + e.getMessage() + cause + hint, e);
    } finally {
      thread.setContextClassLoader(previousLoader);
    }
  }

  /** Adds each of {@code games} to {@code sourcesByVersion}, which must not have it yet. */
  private static void requireNewVersions(
      List<Game<?, ?, ?, ?>> games, String source, Map<GameVersion, String> sourcesByVersion) {
    for (Game<?, ?, ?, ?> game : games) {
      var key = new GameVersion(game.manifest().id(), game.manifest().version());
      String otherSource = sourcesByVersion.put(key, source);
      Require.that(
          otherSource == null,
          "version %d of %s is in both %s and %s; remove one, or raise its version"
              .formatted(key.version(), key.game(), otherSource, source));
    }
  }

  private static void validateJar(Path jar) {
    Require.that(Files.exists(jar), jar + " does not exist; mvn package builds a game's jar");
    Require.that(
        !Files.isDirectory(jar), jar + " is a directory; name the jar that mvn package builds");
    try (var file = new JarFile(jar.toFile())) {
      Require.that(
          file.getEntry(GAME_SERVICE_FILE) != null || file.getEntry(FACTORY_SERVICE_FILE) != null,
          jar + " declares no game: put the game's class name in " + GAME_SERVICE_FILE);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + jar + " as a jar: " + e.getMessage(), e);
    }
  }
}
