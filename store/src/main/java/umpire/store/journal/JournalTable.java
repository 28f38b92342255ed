package umpire.store.journal;

import java.util.ArrayList;
import java.util.List;
import umpire.api.Lists;
import umpire.engine.journal.EncodedEntries;
import umpire.store.jdbc.SqlSession;

/** The table {@code journal}: a row for each segment of each room's journal. */
public final class JournalTable {
  private final SqlSession session;

  public JournalTable(SqlSession session) {
    this.session = session;
  }

  /** Returns the position after the room's last entry in this table. */
  public long getEndPosition(String roomId) {
    return session
        .findRow(
            "SELECT stop FROM journal WHERE room = ? ORDER BY start DESC LIMIT 1",
            row -> row.getLong(1),
            roomId)
        .orElse(0L);
  }

  public void insert(JournalSegment segment) {
    session.update(
        "INSERT INTO journal (room, start, stop, entries) VALUES (?, ?, ?, ?)",
        segment.roomId(),
        segment.start(),
        segment.end(),
        segment.entries().getBytes());
  }

  /**
   * Reads the entries from the position {@code start} up to at least {@code end}.
   *
   * @param tail the result of {@link Journal#copyTail}, from before this transaction or during it.
   *     Its segments that have since moved to this table are skipped
   */
  public EncodedEntries readEntries(
      String roomId, long start, long end, List<JournalSegment> tail) {
    var segments = new ArrayList<>(listSegments(roomId, start, end));
    long tableEnd = segments.isEmpty() ? 0 : segments.getLast().end();
    tail.stream()
        .filter(segment -> segment.start() >= tableEnd && segment.start() < end)
        .forEach(segments::add);
    return EncodedEntries.concat(Lists.map(segments, segment -> segment.getEntriesFrom(start)));
  }

  /**
   * Deletes the segments that end at or before {@code position}, except the room's last one, from
   * which SQLite gets the journal's end position.
   */
  public void deleteBefore(String roomId, long position) {
    session.update(
        """
        DELETE FROM journal WHERE room = ? AND stop <= ?
          AND start < (SELECT max(start) FROM journal WHERE room = ?)\
        """,
        roomId,
        position,
        roomId);
  }

  /** Deletes a room's journal, and the end position that PostgreSQL stores for it. */
  public void deleteByRoom(String roomId) {
    session.update("DELETE FROM journal_end WHERE room = ?", roomId);
    session.update("DELETE FROM journal WHERE room = ?", roomId);
  }

  private List<JournalSegment> listSegments(String roomId, long start, long end) {
    return session.listRows(
        """
        SELECT start, stop, entries FROM journal
        WHERE room = ? AND start < ?
          AND start >= (SELECT coalesce(max(start), 0) FROM journal WHERE room = ? AND start <= ?)
        ORDER BY start\
        """,
        row ->
            new JournalSegment(
                roomId, row.getLong(1), row.getLong(2), new EncodedEntries(row.getBytes(3))),
        roomId,
        end,
        roomId,
        start);
  }
}
