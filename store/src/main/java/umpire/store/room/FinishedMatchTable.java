package umpire.store.room;

import java.util.List;
import java.util.Optional;
import umpire.engine.journal.SideWrite;
import umpire.store.jdbc.SqlSession;

/** The table {@code finished}: the range of each finished match in its room's journal. */
public final class FinishedMatchTable {
  /** The journal positions from {@code start}, inclusive, to {@code end}, exclusive. */
  record JournalRange(String roomId, long start, long end) {}

  /**
   * A match to prune.
   *
   * @param endPosition the position after the match's last entry
   * @param snapshotPosition the end position of its room's snapshot, or 0 if there is none
   */
  public record ExpiredMatch(
      String matchId, String roomId, long endPosition, long snapshotPosition) {}

  private final SqlSession session;

  public FinishedMatchTable(SqlSession session) {
    this.session = session;
  }

  /** Lists the oldest matches that ended before {@code cutoff}. */
  public List<ExpiredMatch> listEndedBefore(long cutoff, int limit) {
    return session.listRows(
        """
        SELECT id, room, stop, coalesce((SELECT stop FROM snapshot s WHERE s.room = f.room), 0)
        FROM finished f WHERE ended < ? ORDER BY ended LIMIT ?\
        """,
        row -> new ExpiredMatch(row.getString(1), row.getString(2), row.getLong(3), row.getLong(4)),
        cutoff,
        limit);
  }

  public void delete(String matchId) {
    session.update("DELETE FROM finished WHERE id = ?", matchId);
  }

  void insert(String roomId, SideWrite.FinishedMatch match) {
    session.update(
        "INSERT INTO finished (id, room, game, start, stop, ended) VALUES (?, ?, ?, ?, ?, ?)",
        match.match(),
        roomId,
        match.game(),
        match.firstPosition(),
        match.lastPosition() + 1,
        match.at());
  }

  /** Also returns empty if pruning, or a later world's snapshot, has deleted the first entries. */
  Optional<JournalRange> findJournalRange(String matchId) {
    return session.findRow(
        """
        SELECT room, start, stop FROM finished f WHERE id = ?
          AND start >= (SELECT coalesce(min(start), 0) FROM journal WHERE room = f.room)\
        """,
        row -> new JournalRange(row.getString(1), row.getLong(2), row.getLong(3)),
        matchId);
  }
}
