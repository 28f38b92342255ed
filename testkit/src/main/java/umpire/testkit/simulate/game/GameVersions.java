package umpire.testkit.simulate.game;

import java.util.List;
import umpire.api.Lists;
import umpire.api.Migration;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;

/**
 * The catalogs that a simulation deploys. Every version in them has the same rules.
 *
 * @param original only the game's own version
 * @param upgraded only a higher version, which has a migration from the original
 * @param incompatible only a version that has no migration from either of those
 * @param all the original and the upgraded version, which a transcript may both need
 */
public record GameVersions(
    GameCatalog original, GameCatalog upgraded, GameCatalog incompatible, GameCatalog all) {
  static GameVersions deriveFrom(GameDefinition game, List<Migration> migrations) {
    int version = game.getManifest().version();
    int nextVersion = version + 1;
    while (game.getMigrator().hasRoute(nextVersion)) {
      nextVersion++;
    }
    GameDefinition upgraded =
        game.withVersion(nextVersion, Lists.plus(migrations, Migration.from(version)));
    return new GameVersions(
        new GameCatalog(game),
        new GameCatalog(upgraded),
        new GameCatalog(game.withVersion(nextVersion + 1, List.of())),
        new GameCatalog(game, upgraded));
  }
}
