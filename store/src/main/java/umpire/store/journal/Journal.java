package umpire.store.journal;

import java.util.List;

/** The rooms' journals, in the layout that suits the database. Only the writer thread uses it. */
public interface Journal {
  /** Commits {@code work} with everything that it appends, or throws. */
  void runTransaction(Runnable work);

  /** Must precede any other use of {@code roomIds} by a transaction that appends to them. */
  default void lockRooms(List<String> roomIds) {}

  /**
   * Returns the position after the room's last entry, or a negative number while another writer has
   * locked the room.
   */
  long getEndPosition(String roomId);

  /** Only the work of {@link #runTransaction} may call this. */
  void append(JournalSegment segment);

  /**
   * Returns an immutable copy of the room's tail: its committed segments that are in the log, and
   * not yet in the journal table. It runs no SQL.
   */
  default List<JournalSegment> copyTail(String roomId) {
    return List.of();
  }

  /** Returns the log offset after the last commit. It is 0 for a database that has no log. */
  default long getLogEndOffset() {
    return 0;
  }

  /**
   * Makes the next transactions move the log before {@code logOffset} to the journal table, a
   * bounded part each.
   *
   * @return whether all of it has been moved already
   */
  default boolean requestCompaction(long logOffset) {
    return true;
  }
}
