package umpire.store.sqlite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalSegment;
import umpire.store.journal.JournalTable;

/**
 * The journals in SQLite, which one process writes. A row for each room in a commit would dirty a
 * database page for each, so a commit is one row of the {@link LogTable} instead. Each room's
 * logged segments, its tail, are also kept in memory, and move to the {@link JournalTable} as one
 * row when the log exceeds {@link #MAX_LOG_BYTES}.
 */
final class SqliteJournal implements Journal {
  static final long MAX_LOG_BYTES = 4 << 20;

  /** Bounds the latency that compaction adds to one commit. */
  private static final int MAX_TAILS_MOVED_PER_COMMIT = 64;

  /** {@code logOffset} is that of the oldest log row with one of {@code segments}. */
  private record Tail(long logOffset, List<JournalSegment> segments) {}

  private final SqlSession session;
  private final WalCheckpointer checkpointer;
  private final JournalTable journalTable;
  private final LogTable logTable;
  private final SequencedMap<String, Tail> tailsByRoom = new LinkedHashMap<>();
  private final Map<String, JournalSegment> uncommittedByRoom = new HashMap<>();
  private long logEndOffset;
  private long compactionOffset;

  /** Recovers the tails that the previous server left in the log. */
  SqliteJournal(SqlSession session, WalCheckpointer checkpointer) {
    this.checkpointer = checkpointer;
    this.session = session;
    journalTable = new JournalTable(session);
    logTable = new LogTable(session);
    for (LogTable.Row row : logTable.listRows()) {
      logEndOffset = row.offset();
      row.segments().stream()
          .filter(segment -> segment.start() == getEndPosition(segment.roomId()))
          .forEach(this::addToTail);
      logEndOffset += row.byteCount();
    }
  }

  /** Changes the tails only after the commit has succeeded. */
  @Override
  public void runTransaction(Runnable work) {
    boolean isCompactionDue =
        hasTailBefore(Math.max(compactionOffset, logEndOffset - MAX_LOG_BYTES));
    int moveCount = isCompactionDue ? Math.min(MAX_TAILS_MOVED_PER_COMMIT, tailsByRoom.size()) : 0;
    try {
      int loggedBytes =
          session.runTransaction(() -> {
            work.run();
            moveOldestTails(moveCount);
            return logTable.insert(logEndOffset, uncommittedByRoom.values());
          });
      for (int i = 0; i < moveCount; i++) {
        tailsByRoom.pollFirstEntry();
      }
      uncommittedByRoom.values().forEach(this::addToTail);
      logEndOffset += loggedBytes;
      checkpointer.handleCommit(session);
    } finally {
      uncommittedByRoom.clear();
    }
  }

  @Override
  public long getEndPosition(String roomId) {
    JournalSegment uncommitted = uncommittedByRoom.get(roomId);
    if (uncommitted != null) {
      return uncommitted.end();
    }
    Tail tail = tailsByRoom.get(roomId);
    return tail == null ? journalTable.getEndPosition(roomId) : tail.segments().getLast().end();
  }

  @Override
  public void append(JournalSegment segment) {
    if (segment.end() > segment.start()) {
      uncommittedByRoom.merge(segment.roomId(), segment, JournalSegment::append);
    }
  }

  @Override
  public List<JournalSegment> copyTail(String roomId) {
    Tail tail = tailsByRoom.get(roomId);
    return tail == null ? List.of() : List.copyOf(tail.segments());
  }

  @Override
  public long getLogEndOffset() {
    return logEndOffset;
  }

  @Override
  public boolean requestCompaction(long logOffset) {
    compactionOffset = logOffset;
    return !hasTailBefore(logOffset);
  }

  private boolean hasTailBefore(long logOffset) {
    return !tailsByRoom.isEmpty() && tailsByRoom.firstEntry().getValue().logOffset() < logOffset;
  }

  /** Moves tails to the journal table, and deletes the log rows that no other tail needs. */
  private void moveOldestTails(int count) {
    if (count > 0) {
      Iterator<Tail> tails = tailsByRoom.values().iterator();
      for (int i = 0; i < count; i++) {
        journalTable.insert(JournalSegment.concat(tails.next().segments()));
      }
      logTable.deleteBefore(tails.hasNext() ? tails.next().logOffset() : logEndOffset);
    }
  }

  private void addToTail(JournalSegment segment) {
    tailsByRoom
        .computeIfAbsent(segment.roomId(), _ -> new Tail(logEndOffset, new ArrayList<>()))
        .segments()
        .add(segment);
  }
}
