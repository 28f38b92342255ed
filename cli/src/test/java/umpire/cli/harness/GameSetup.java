package umpire.cli.harness;

import java.util.List;
import java.util.Optional;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.GameDiscovery;
import umpire.testkit.network.TestClient;

/**
 * The settings for a match of a built-in game.
 *
 * @param options the room's options as JSON, in which ' stands for "
 */
public record GameSetup(String gameId, int playerCount, String options) {
  public static final String WORLD_GAME_ID = "duel-arena";
  public static final GameCatalog CATALOG = new GameCatalog(GameDiscovery.discoverGames());

  /** One for each game, with deadlines so long that only a stall reaches them. */
  public static final List<GameSetup> ALL =
      List.of(
          new GameSetup("arena-duel", 2, "{'countdownMs':0,'pauseMs':0,'roundMs':60000}"),
          new GameSetup("number-guess", 2, "{'turnSeconds':60}"),
          new GameSetup("link-fight", 2, "{}"),
          new GameSetup("resistance", 5, "{}"),
          new GameSetup(WORLD_GAME_ID, 2, "{}"));

  /** The outside game of {@code PotJars}. It is not in {@link #CATALOG}. */
  public static final GameSetup POT = new GameSetup("pot", 2, "{}");

  public GameDefinition getGame() {
    return CATALOG.requireGame(gameId);
  }

  /** Returns the body of {@code POST /api/rooms}, with a new request id. */
  public String formatCreateRequest(Optional<String> firstMove) {
    return "{'id':'%s','game':'%s','options':%s%s}"
        .formatted(
            TestClient.nextCommandId(), gameId, options, Commands.formatMoveField(firstMove));
  }

  public boolean isWorld() {
    return gameId.equals(WORLD_GAME_ID);
  }

  public boolean requiresStartCommand() {
    return playerCount > 2;
  }

  @Override
  public String toString() {
    return gameId;
  }
}
