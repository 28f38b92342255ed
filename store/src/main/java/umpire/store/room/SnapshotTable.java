package umpire.store.room;

import java.util.Optional;
import umpire.engine.journal.EncodedEntries;
import umpire.store.jdbc.SqlSession;

/** The table {@code snapshot}: each room's latest snapshot. */
public final class SnapshotTable {
  /** {@code entries} have the same effect as the journal before {@code endPosition}. */
  record Row(long endPosition, EncodedEntries entries) {
    static final Row EMPTY = new Row(0, new EncodedEntries(new byte[0]));
  }

  private final SqlSession session;

  public SnapshotTable(SqlSession session) {
    this.session = session;
  }

  public void deleteByRoom(String roomId) {
    session.update("DELETE FROM snapshot WHERE room = ?", roomId);
  }

  void upsert(String roomId, long endPosition, EncodedEntries entries) {
    session.update(
        """
        INSERT INTO snapshot (room, stop, entries) VALUES (?, ?, ?) ON CONFLICT (room)
        DO UPDATE SET stop = excluded.stop, entries = excluded.entries\
        """,
        roomId,
        endPosition,
        entries.getBytes());
  }

  Optional<Row> findByRoom(String roomId) {
    return session.findRow(
        "SELECT stop, entries FROM snapshot WHERE room = ?",
        row -> new Row(row.getLong(1), new EncodedEntries(row.getBytes(2))),
        roomId);
  }
}
