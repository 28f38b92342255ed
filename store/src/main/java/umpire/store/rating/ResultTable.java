package umpire.store.rating;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.spi.store.StoredResult;
import umpire.store.jdbc.SqlSession;

/** The table {@code played}: each match or duel, once for each of its players. */
final class ResultTable {
  private static final JsonCodec<MatchResult> RESULT_CODEC = JsonCodec.of(MatchResult.class);
  private static final String SELECT_BY_PLAYER =
      """
      SELECT p.id, p.game, p.ended, p.seat, p.result, p.rating, p.gain,
        EXISTS (SELECT 1 FROM finished f WHERE f.id = p.id)
      FROM played p WHERE p.player = ? AND
      """;

  static final String PAGE_QUERY =
      SELECT_BY_PLAYER + "(p.ended, p.id) < (?, ?) ORDER BY p.ended DESC, p.id DESC LIMIT ?";
  static final String BY_MATCH_QUERY =
      SELECT_BY_PLAYER + "p.ended = (SELECT ended FROM finished WHERE id = ?) AND p.id = ?";
  static final String RATING_HISTORY_QUERY =
      """
      SELECT rating - gain, ended FROM played
      WHERE player = ? AND game = ? AND nth > ? AND nth <= ? ORDER BY nth\
      """;
  static final String RATED_COUNT_QUERY =
      "SELECT count(*) FROM played WHERE player = ? AND rival = ? AND game = ? AND ended > ?";
  static final String RATED_PAIR_QUERY =
      "SELECT 1 FROM played WHERE player = ? AND rival = ? AND game = ? LIMIT 1";
  static final String FIRST_OPPONENT_QUERY =
      "SELECT rival FROM played WHERE player = ? AND game = ? AND nth = 1";

  /** {@code ratingAfter} and {@code ratingChange} are empty unless the result was rated. */
  record Row(
      StoredResult result,
      Optional<Integer> ratingAfter,
      Optional<Integer> ratingChange,
      boolean hasReplay) {}

  record RatedResult(int ratingBefore, long endedAt) {}

  private final SqlSession session;

  ResultTable(SqlSession session) {
    this.session = session;
  }

  /** Inserts a row for each player of {@code playerResult}. */
  void insert(SideWrite.PlayerResult playerResult) {
    List<StoredResult> results = StoredResult.splitByPlayer(playerResult);
    if (results.isEmpty()) {
      return;
    }
    String json = RESULT_CODEC.write(results.getFirst().result()).json();
    for (StoredResult result : results) {
      session.update(
          "INSERT INTO played (player, ended, id, game, seat, result) VALUES (?, ?, ?, ?, ?, ?)",
          result.player(),
          result.endedAt(),
          result.id(),
          result.game(),
          result.seat(),
          json);
    }
  }

  /** Copies the player's rating and rated count from {@code standing}, so update that first. */
  void markRated(SideWrite.PlayerResult result, String player, String opponent, int change) {
    session.update(
        """
        UPDATE played SET rival = ?, gain = ?,
          (nth, rating) = (SELECT rated, rating FROM standing WHERE player = ? AND game = ?)
        WHERE player = ? AND ended = ? AND id = ?\
        """,
        opponent,
        change,
        player,
        result.game(),
        player,
        result.at(),
        result.id());
  }

  int countRatedAfter(String player, String opponent, String game, long time) {
    return session
        .findRow(RATED_COUNT_QUERY, row -> row.getInt(1), player, opponent, game, time)
        .orElseThrow();
  }

  boolean hasRatedResult(String player, String opponent, String game) {
    return session.hasRow(RATED_PAIR_QUERY, player, opponent, game);
  }

  /** Requires that {@code player} has a rated result in {@code game}. */
  String getFirstOpponent(String player, String game) {
    return session
        .findRow(FIRST_OPPONENT_QUERY, row -> row.getString(1), player, game)
        .orElseThrow();
  }

  /** Lists the results that sort before ({@code endedAt}, {@code resultId}), newest first. */
  List<Row> listBefore(String player, long endedAt, String resultId, int limit) {
    return session.listRows(
        PAGE_QUERY, row -> mapRow(player, row), player, endedAt, resultId, limit);
  }

  /** Returns empty if the match has been pruned. */
  Optional<Row> findByMatch(String player, String matchId) {
    return session.findRow(BY_MATCH_QUERY, row -> mapRow(player, row), player, matchId, matchId);
  }

  /** Lists the last {@code limit} of {@code ratedCount} rated results, oldest first. */
  List<RatedResult> listRatedResults(String player, String game, long ratedCount, int limit) {
    return session.listRows(
        RATING_HISTORY_QUERY,
        row -> new RatedResult(row.getInt(1), row.getLong(2)),
        player,
        game,
        ratedCount - limit,
        ratedCount);
  }

  private static Row mapRow(String player, ResultSet row) throws SQLException {
    var result =
        new StoredResult(
            player,
            row.getString(1),
            row.getString(2),
            row.getLong(3),
            row.getInt(4),
            RESULT_CODEC.read(new RawJson(row.getString(5))));
    boolean isRated = row.getObject(6) != null;
    return new Row(
        result,
        isRated ? Optional.of(row.getInt(6)) : Optional.empty(),
        isRated ? Optional.of(row.getInt(7)) : Optional.empty(),
        row.getBoolean(8));
  }
}
