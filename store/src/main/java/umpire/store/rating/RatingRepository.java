package umpire.store.rating;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import umpire.api.Lists;
import umpire.engine.protocol.http.Career;
import umpire.engine.protocol.http.Leaderboard;
import umpire.engine.protocol.http.PastMatch;
import umpire.engine.protocol.http.PastMatches;
import umpire.store.jdbc.StoreExecutor;

/**
 * Reads ratings and match histories. Each query scans a bounded range of an index. Any thread may
 * call it, and no call blocks.
 */
public final class RatingRepository {
  private static final int MAX_LEADERS = 100;
  private static final int MAX_CHARTED_RESULTS = 100;

  /** The sort key of the last match of a page, after which the next page begins. */
  public record Cursor(long endedAt, String resultId) {
    public static final Cursor NEWEST = new Cursor(Long.MAX_VALUE, "");
    private static final Pattern FORMAT = Pattern.compile("([0-9]{1,18})~([\\w.-]{1,80})");

    /** Parses {@link PastMatches#next}, or returns empty if {@code text} is malformed. */
    public static Optional<Cursor> parse(String text) {
      return Optional.of(FORMAT.matcher(text))
          .filter(Matcher::matches)
          .map(matcher -> new Cursor(Long.parseLong(matcher.group(1)), matcher.group(2)));
    }

    private String format() {
      return endedAt + "~" + resultId;
    }
  }

  private final StoreExecutor executor;

  public RatingRepository(StoreExecutor executor) {
    this.executor = executor;
  }

  public CompletableFuture<Integer> getRating(String player, String game) {
    return executor.read(session -> new StandingTable(session).getRating(player, game));
  }

  public CompletableFuture<Leaderboard> getLeaderboard(String game) {
    return executor.read(
        session -> new Leaderboard(new StandingTable(session).listLeaders(game, MAX_LEADERS)));
  }

  public CompletableFuture<Career> getCareer(String player) {
    return executor.read(session -> {
      var results = new ResultTable(session);
      List<StandingTable.Row> rows = new StandingTable(session).listByPlayer(player);
      return new Career(Lists.map(rows, row -> buildStanding(results, player, row)));
    });
  }

  /** Lists up to {@code limit} of the player's matches after {@code cursor}, newest first. */
  public CompletableFuture<PastMatches> listMatches(String player, Cursor cursor, int limit) {
    return executor.read(session -> {
      List<ResultTable.Row> rows =
          new ResultTable(session)
              .listBefore(player, cursor.endedAt(), cursor.resultId(), limit + 1);
      List<PastMatch> matches = Lists.map(rows, new PastMatchMapper(session)::mapRow);
      if (matches.size() <= limit) {
        return new PastMatches(matches, Optional.empty());
      }
      PastMatch last = matches.get(limit - 1);
      return new PastMatches(
          matches.subList(0, limit), Optional.of(new Cursor(last.ended(), last.id()).format()));
    });
  }

  /** Finds a match that {@code player} finished, and whose replay is still stored. */
  public CompletableFuture<Optional<PastMatch>> findMatch(String player, String matchId) {
    return executor.read(session ->
        new ResultTable(session)
            .findByMatch(player, matchId)
            .map(new PastMatchMapper(session)::mapRow));
  }

  private static Career.Standing buildStanding(
      ResultTable results, String player, StandingTable.Row row) {
    List<ResultTable.RatedResult> charted =
        results.listRatedResults(player, row.game(), row.ratedCount(), MAX_CHARTED_RESULTS);
    return new Career.Standing(
        row.game(),
        row.winCount(),
        row.lossCount(),
        row.drawCount(),
        row.ratedCount(),
        row.rating(),
        Lists.plus(Lists.map(charted, ResultTable.RatedResult::ratingBefore), row.rating()),
        Lists.map(charted, ResultTable.RatedResult::endedAt),
        row.missingOpponentCount());
  }
}
