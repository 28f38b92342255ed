package umpire.store.rating;

import java.util.List;
import umpire.engine.protocol.http.Leaderboard;
import umpire.store.jdbc.SqlSession;

/** The table {@code standing}: each player's totals and rating in each game. */
final class StandingTable {
  /** {@link #LEADERBOARD_QUERY} and the index {@code leaders} contain the same number. */
  private static final int REQUIRED_OPPONENTS = 5;

  static final String LEADERBOARD_QUERY =
      """
      SELECT s.player, g.name, s.rating, s.rated, s.qualifying_opponents
      FROM standing s JOIN guest g ON g.id = s.player
      WHERE s.game = ? AND s.rated > 0 AND s.player NOT IN (SELECT guest FROM barred)
      ORDER BY s.qualifying_opponents < 5, s.rating DESC, s.player LIMIT ?\
      """;
  static final String BY_PLAYER_QUERY =
      """
      SELECT game, wins, losses, draws, rated, rating, qualifying_opponents FROM standing
      WHERE player = ? ORDER BY game\
      """;

  record Row(
      String game,
      long winCount,
      long lossCount,
      long drawCount,
      long ratedCount,
      int rating,
      int missingOpponentCount) {}

  private final SqlSession session;

  StandingTable(SqlSession session) {
    this.session = session;
  }

  /** Creates the player's row if it is missing, and locks it. */
  void addOutcome(String player, String game, boolean won, boolean lost, boolean drew) {
    session.update(
        """
        INSERT INTO standing (player, game, wins, losses, draws, rated, rating)
        VALUES (?, ?, ?, ?, ?, 0, ?)
        ON CONFLICT (player, game) DO UPDATE
        SET wins = standing.wins + excluded.wins, losses = standing.losses + excluded.losses,
          draws = standing.draws + excluded.draws\
        """,
        player,
        game,
        won ? 1 : 0,
        lost ? 1 : 0,
        drew ? 1 : 0,
        Elo.INITIAL_RATING);
  }

  void addRatingChange(String player, String game, int change) {
    session.update(
        "UPDATE standing SET rated = rated + 1, rating = rating + ? WHERE player = ? AND game = ?",
        change,
        player,
        game);
  }

  /** Returns the player's number of distinct rated opponents, including the new one. */
  int incrementOpponents(String player, String game) {
    return session
        .findRow(
            """
            UPDATE standing SET opponents = opponents + 1 WHERE player = ? AND game = ?
            RETURNING opponents\
            """,
            row -> row.getInt(1),
            player,
            game)
        .orElseThrow();
  }

  void incrementQualifyingOpponents(String player, String game) {
    session.update(
        """
        UPDATE standing SET qualifying_opponents = qualifying_opponents + 1
        WHERE player = ? AND game = ?\
        """,
        player,
        game);
  }

  int getRating(String player, String game) {
    return session
        .findRow(
            "SELECT rating FROM standing WHERE player = ? AND game = ?",
            row -> row.getInt(1),
            player,
            game)
        .orElse(Elo.INITIAL_RATING);
  }

  List<Row> listByPlayer(String player) {
    return session.listRows(
        BY_PLAYER_QUERY,
        row ->
            new Row(
                row.getString(1),
                row.getLong(2),
                row.getLong(3),
                row.getLong(4),
                row.getLong(5),
                row.getInt(6),
                Math.max(0, REQUIRED_OPPONENTS - row.getInt(7))),
        player);
  }

  /** Lists the highest-rated players who are not banned, the provisional ones last. */
  List<Leaderboard.Leader> listLeaders(String game, int limit) {
    return session.listRows(
        LEADERBOARD_QUERY,
        row ->
            new Leaderboard.Leader(
                row.getString(1),
                row.getString(2),
                row.getInt(3),
                row.getLong(4),
                row.getInt(5) < REQUIRED_OPPONENTS),
        game,
        limit);
  }
}
