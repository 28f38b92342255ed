package umpire.engine.version;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import umpire.api.Migration;
import umpire.api.Require;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.JsonMigrator;
import umpire.engine.json.RawJson;

/**
 * A game's {@link umpire.api.Game#migrations}, composed into one route from each version that they
 * list.
 */
public final class GameMigrator {
  private record Route(JsonMigrator migrator, boolean sameRules) {}

  private final SequencedMap<Integer, Route> routesByVersion = new LinkedHashMap<>();

  /** Throws {@link IllegalArgumentException} if one of {@code migrations} is invalid. */
  public GameMigrator(List<Migration> migrations, int currentVersion) {
    for (int index = 0; index < migrations.size(); index++) {
      List<Migration> steps = migrations.subList(index, migrations.size());
      int version = steps.getFirst().getStoredVersion();
      Require.that(
          version != currentVersion,
          "it has a migration from its own version " + version + "; raise the version");
      var route =
          new Route(
              new JsonMigrator(steps.stream().flatMap(step -> step.getChanges().stream()).toList()),
              steps.stream().allMatch(Migration::hasSameRules));
      Require.that(
          routesByVersion.put(version, route) == null,
          "it has two migrations from version " + version);
    }
  }

  public boolean hasRoute(int storedVersion) {
    return routesByVersion.containsKey(storedVersion);
  }

  /** See {@link Migration#withSameRules}. */
  public boolean hasSameRules(int storedVersion) {
    Route route = routesByVersion.get(storedVersion);
    return route != null && route.sameRules();
  }

  /** Lists the versions that have a route, the latest first. */
  public List<Integer> listStoredVersions() {
    return List.copyOf(routesByVersion.sequencedKeySet().reversed());
  }

  /**
   * Returns {@code stored} as {@code codec} reads it, or unchanged if {@code storedVersion} has no
   * route.
   */
  public RawJson migrateJson(RawJson stored, JsonCodec<?> codec, int storedVersion) {
    Route route = routesByVersion.get(storedVersion);
    return route == null ? stored : route.migrator().migrateJson(stored, codec);
  }
}
