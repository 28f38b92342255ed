package umpire.store.rating;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import umpire.api.Outcome;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.SideWrite;
import umpire.store.jdbc.SqlSession;

/** Adds results to their players' histories, totals and ratings, on the writer thread. */
public final class ResultWriter {
  private static final int MAX_RATED_PER_PAIR_PER_DAY = 3;
  private static final long DAY_MS = Duration.ofDays(1).toMillis();

  /** The reasons for which a game ends a match that was not played out. */
  private static final Set<String> UNFINISHED_REASONS = Set.of("absence", "withdrawn");

  private record PlayerOutcome(
      String player, String game, boolean won, boolean lost, boolean drew) {}

  private final StandingTable standings;
  private final ResultTable results;
  private final List<SideWrite.PlayerResult> pendingResults = new ArrayList<>();

  public ResultWriter(SqlSession writerSession) {
    standings = new StandingTable(writerSession);
    results = new ResultTable(writerSession);
  }

  /** Only the work of {@link #runAndFlush} may call this. */
  public void addResult(SideWrite.PlayerResult result) {
    pendingResults.add(result);
  }

  /**
   * Runs a transaction's {@code work}, and then stores the results that it added. The totals are
   * updated first, in the same order on every server: that locks each row before its rating is
   * read, without a deadlock.
   */
  public void runAndFlush(Runnable work) {
    try {
      work.run();
      if (!pendingResults.isEmpty()) {
        pendingResults.stream()
            .flatMap(ResultWriter::streamOutcomes)
            .sorted(Comparator.comparing(PlayerOutcome::player).thenComparing(PlayerOutcome::game))
            .forEach(outcome ->
                standings.addOutcome(
                    outcome.player(),
                    outcome.game(),
                    outcome.won(),
                    outcome.lost(),
                    outcome.drew()));
        pendingResults.forEach(this::storeResult);
      }
    } finally {
      pendingResults.clear();
    }
  }

  private static Stream<PlayerOutcome> streamOutcomes(SideWrite.PlayerResult playerResult) {
    MatchResult result = playerResult.result();
    return result.getHumanSides().stream()
        .map(side ->
            new PlayerOutcome(
                getPlayer(side),
                playerResult.game(),
                result.isWonBy(side),
                result.isLostBy(side),
                isDraw(result.outcome())));
  }

  private static boolean isDraw(Outcome outcome) {
    return outcome.winners().isEmpty()
        && !outcome.isAborted()
        && !UNFINISHED_REASONS.contains(outcome.reason());
  }

  private void storeResult(SideWrite.PlayerResult playerResult) {
    results.insert(playerResult);
    if (playerResult.rated()) {
      List<MatchResult.Side> sides = playerResult.result().getHumanSides();
      updateRatings(playerResult, sides.get(0), sides.get(1));
    }
  }

  private void updateRatings(
      SideWrite.PlayerResult playerResult,
      MatchResult.Side firstSide,
      MatchResult.Side secondSide) {
    String game = playerResult.game();
    String first = getPlayer(firstSide);
    String second = getPlayer(secondSide);
    int ratedCount = results.countRatedAfter(first, second, game, playerResult.at() - DAY_MS);
    if (ratedCount < MAX_RATED_PER_PAIR_PER_DAY) {
      if (ratedCount == 0 && !results.hasRatedResult(first, second, game)) {
        addOpponent(first, second, game);
        addOpponent(second, first, game);
      }
      boolean firstWon = playerResult.result().isWonBy(firstSide);
      double score = firstWon == playerResult.result().isWonBy(secondSide) ? 0.5 : firstWon ? 1 : 0;
      int change =
          Elo.computeChange(
              standings.getRating(first, game), standings.getRating(second, game), score);
      applyRatingChange(playerResult, first, second, change);
      applyRatingChange(playerResult, second, first, -change);
    }
  }

  /**
   * Counts {@code opponent} as a new rated opponent of {@code player}. A player with two or more
   * qualifies for each of them, so the second one also credits the first.
   *
   * <p>That updates a row outside the lock order of {@link #runAndFlush}, at most once for each
   * player and game. If it deadlocks with another node, the transaction is retried.
   */
  private void addOpponent(String player, String opponent, String game) {
    int opponentCount = standings.incrementOpponents(player, game);
    if (opponentCount >= 2) {
      standings.incrementQualifyingOpponents(opponent, game);
    }
    if (opponentCount == 2) {
      standings.incrementQualifyingOpponents(results.getFirstOpponent(player, game), game);
    }
  }

  private void applyRatingChange(
      SideWrite.PlayerResult playerResult, String player, String opponent, int change) {
    standings.addRatingChange(player, playerResult.game(), change);
    results.markRated(playerResult, player, opponent, change);
  }

  private static String getPlayer(MatchResult.Side side) {
    return side.player().orElseThrow();
  }
}
