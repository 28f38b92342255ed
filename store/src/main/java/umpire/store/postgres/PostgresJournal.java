package umpire.store.postgres;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalSegment;

/**
 * The journals in PostgreSQL, which several servers may write, so nothing is cached between
 * transactions. A room's row in {@code journal_end} is the fence: every write locks and updates it.
 */
final class PostgresJournal implements Journal {
  private final SqlSession session;
  private final Map<String, Long> lockedEndPositions = new HashMap<>();
  private final SortedMap<String, JournalSegment> uncommittedByRoom = new TreeMap<>();

  PostgresJournal(SqlSession session) {
    this.session = session;
    // Connecting acquires the server's lock, which must exclude a second server from now on.
    getEndPosition("");
  }

  @Override
  public void runTransaction(Runnable work) {
    try {
      session.runTransaction(() -> {
        work.run();
        return uncommittedByRoom.isEmpty()
            ? 0
            : insertSegments(List.copyOf(uncommittedByRoom.values()));
      });
    } finally {
      lockedEndPositions.clear();
      uncommittedByRoom.clear();
    }
  }

  /** Skips locked rows: their writer may be frozen, and waiting would block every room. */
  @Override
  public void lockRooms(List<String> roomIds) {
    roomIds.forEach(roomId -> lockedEndPositions.put(roomId, 0L));
    session.forEachRow(
        """
        SELECT room, coalesce(
          (SELECT stop FROM journal_end own WHERE own.room = seen.room FOR UPDATE SKIP LOCKED), -1)
        FROM journal_end seen WHERE room = ANY (?)\
        """,
        row -> lockedEndPositions.put(row.getString(1), row.getLong(2)),
        (Object) roomIds.toArray(String[]::new));
  }

  @Override
  public long getEndPosition(String roomId) {
    JournalSegment uncommitted = uncommittedByRoom.get(roomId);
    if (uncommitted != null) {
      return uncommitted.end();
    }
    Long lockedEndPosition = lockedEndPositions.get(roomId);
    return lockedEndPosition != null
        ? lockedEndPosition
        : session
            .findRow("SELECT stop FROM journal_end WHERE room = ?", row -> row.getLong(1), roomId)
            .orElse(0L);
  }

  @Override
  public void append(JournalSegment segment) {
    uncommittedByRoom.merge(segment.roomId(), segment, JournalSegment::append);
  }

  private int insertSegments(List<JournalSegment> segments) {
    return session.update(
        """
        WITH new (room, start, stop, entries) AS (
          SELECT * FROM unnest(?::text[], ?::bigint[], ?::bigint[], ?::bytea[])
        ), fence AS (
          INSERT INTO journal_end (room, stop) SELECT room, stop FROM new
          ON CONFLICT (room) DO UPDATE SET stop = excluded.stop
        )
        INSERT INTO journal (room, start, stop, entries) SELECT * FROM new WHERE stop > start\
        """,
        segments.stream().map(JournalSegment::roomId).toArray(String[]::new),
        segments.stream().mapToLong(JournalSegment::start).toArray(),
        segments.stream().mapToLong(JournalSegment::end).toArray(),
        segments.stream().map(segment -> segment.entries().getBytes()).toArray(byte[][]::new));
  }
}
