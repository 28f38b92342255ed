package umpire.cli.command;

import java.io.Console;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Locale;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import umpire.api.Require;
import umpire.cli.log.LogProvider;
import umpire.cli.option.ServeOptions;
import umpire.engine.match.GameCatalog;
import umpire.server.upgrade.MatchCanceller;
import umpire.server.upgrade.UpgradeReport;

@Command(
    name = "cancel-matches",
    description = "End the suspended matches of a game for good, and refund their stakes.",
    sortOptions = false,
    footer =
        "%nGive it the options that serve gets, since they decide which matches are suspended. Stop"
            + " the server first; while it runs, its admin page does the same.")
final class CancelMatchesCommand implements Callable<Integer> {
  @Parameters(paramLabel = "GAME", description = "The game's id, as check-upgrade prints it.")
  String game = "";

  @Mixin ServeOptions options = new ServeOptions();

  @Override
  public Integer call() throws IOException {
    LogProvider.configureForServer(options.isDevMode());
    String gameId = game.strip().toLowerCase(Locale.ROOT);
    GameCatalog catalog = options.loadCatalog();
    var roomIds = new ArrayList<String>();
    var suspendedGames = new TreeSet<String>();
    UpgradeReport.inspectStore(options.toDatabase(), catalog)
        .getRoomsBySuspension()
        .forEach((suspension, rooms) -> {
          suspendedGames.add(suspension.game());
          if (suspension.game().equals(gameId)) {
            roomIds.addAll(rooms);
            System.out.println("suspended " + suspension.formatLine(rooms.size()));
          }
        });
    if (roomIds.isEmpty()) {
      Require.that(
          suspendedGames.isEmpty() || catalog.findGame(gameId).isPresent(),
          "%s has no suspended match; these games have: %s"
              .formatted(gameId, String.join(", ", suspendedGames)));
      System.out.println("No match of " + gameId + " is suspended.");
      return 0;
    }
    if (!confirmCancellation()) {
      System.out.println("Nothing was cancelled.");
      return 1;
    }
    int cancelledCount = MatchCanceller.cancelMatches(options.toDatabase(), catalog, roomIds);
    System.out.println(
        "Cancelled matches of %s: %d. Their stakes are refunded."
            .formatted(gameId, cancelledCount));
    return 0;
  }

  /**
   * A forgotten option makes healthy matches look suspended. A script has no terminal to ask on.
   */
  @SuppressWarnings("SystemConsoleNull") // Since Java 25, it is null again with no terminal.
  private static boolean confirmCancellation() {
    Console console = System.console();
    if (console == null || !console.isTerminal()) {
      return true;
    }
    String answer = console.readLine("End these matches for good? [y/N] ");
    return answer != null && answer.strip().matches("(?i)y|yes");
  }
}
