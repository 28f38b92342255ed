package umpire.server.site;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.server.http.StaticResource;

/**
 * Loads and caches the site's files. They come from the class path directory {@code site}, from
 * {@code dev} for the playground, and from {@code pages/GAME_ID} in each game's own jar. The path
 * {@code pages/GAME_ID@VERSION} selects one version's jar.
 */
public final class SiteResources {
  /** Excludes {@code ..} and empty segments, so that a path cannot escape its directory. */
  private static final Pattern SAFE_PATH = Pattern.compile("([\\w@-]+/)*[\\w-]+(\\.[\\w-]+)+");

  private static final int MAX_PATH_LENGTH = 200;
  private static final Pattern GAME_FILE =
      Pattern.compile("pages/(?<game>[\\w-]+)(@(?<version>-?[0-9]{1,10}))?/(?<file>.+)");

  private final GameCatalog catalog;
  private final boolean playgroundEnabled;
  private final Map<String, StaticResource> resourcesByPath = new ConcurrentHashMap<>();

  public SiteResources(GameCatalog catalog, boolean playgroundEnabled) {
    this.catalog = catalog;
    this.playgroundEnabled = playgroundEnabled;
  }

  boolean isPlaygroundEnabled() {
    return playgroundEnabled;
  }

  /** Finds the file at {@code path}, which is relative to the site's root and may be any text. */
  Optional<StaticResource> findResource(String path) {
    return path.length() > MAX_PATH_LENGTH || !SAFE_PATH.matcher(path).matches()
        ? Optional.empty()
        : Optional.ofNullable(resourcesByPath.computeIfAbsent(path, this::loadResource));
  }

  private @Nullable StaticResource loadResource(String path) {
    ClassLoader classLoader = SiteResources.class.getClassLoader();
    return loadGameResource(path)
        .or(() -> StaticResource.loadResource(classLoader, "site/" + path))
        .or(() ->
            playgroundEnabled
                ? StaticResource.loadResource(classLoader, "dev/" + path)
                : Optional.empty())
        .orElse(null);
  }

  private Optional<StaticResource> loadGameResource(String path) {
    Matcher parts = GAME_FILE.matcher(path);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String gameId = parts.group("game");
    String version = parts.group("version");
    Optional<GameDefinition> game =
        version == null
            ? catalog.findGame(gameId)
            : catalog.listVersions(gameId).stream()
                .filter(
                    installed -> version.equals(String.valueOf(installed.getManifest().version())))
                .findFirst();
    return game.flatMap(found ->
        StaticResource.loadResource(
            found.getClassLoader(), "pages/" + gameId + "/" + parts.group("file")));
  }
}
