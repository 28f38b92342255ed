package umpire.engine.replay;

import java.util.Comparator;
import umpire.engine.journal.GameVersion;
import umpire.engine.match.GameCatalog;

/**
 * Why a match cannot continue under the installed games. No component contains a secret.
 *
 * @param version the version of {@code game} under which the match was last played
 * @param detail for operators; it names the field of an unreadable value
 */
public record Suspension(String game, int version, Cause cause, String detail) {
  public static final Comparator<Suspension> ORDER =
      Comparator.comparing(Suspension::game)
          .thenComparingInt(Suspension::version)
          .thenComparing(Suspension::cause)
          .thenComparing(Suspension::detail);

  /** In lower case, the constants' names are labels of a metric. */
  public enum Cause {
    MISSING_GAME("restore the option that installs the game, such as --games"),
    NO_MIGRATION("install that version too, or a later one with a migration from it"),
    UNREADABLE_STATE("install the previous jar, or a higher version with a migration"),
    DIVERGED_REPLAY("start with the previous jar, stop it with SIGTERM, and deploy again"),
    FAILED_UPGRADE("install the previous jar, or a corrected one"),
    BLOCKED_CALL("install a corrected game");

    private final String remedy;

    Cause(String remedy) {
      this.remedy = remedy;
    }

    /** Returns what an operator does to resume the match, as an imperative clause. */
    public String getRemedy() {
      return remedy;
    }
  }

  /** Returns the suspension of a match for which {@link GameCatalog#findRoute} is empty. */
  public static Suspension ofMissingRoute(GameCatalog catalog, GameVersion stored) {
    return catalog
        .findGame(stored.game())
        .map(installed ->
            new Suspension(
                stored.game(),
                stored.version(),
                Cause.NO_MIGRATION,
                "version %d is installed, and has no migration from version %d"
                    .formatted(installed.getManifest().version(), stored.version())))
        .orElseGet(() ->
            new Suspension(
                stored.game(), stored.version(), Cause.MISSING_GAME, "the game is not installed"));
  }

  /** Returns one line for a log or a terminal, for {@code matchCount} matches. */
  public String formatLine(long matchCount) {
    return new GameVersion(game, version).formatMatches(matchCount) + ": " + detail;
  }
}
