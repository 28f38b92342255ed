package umpire.store.sqlite;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import umpire.engine.journal.EncodedEntries;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.JournalSegment;

/**
 * The table {@code log}: a row for each recent commit, keyed by the number of bytes logged before
 * it. Each segment in a row is the room id's length (1 byte), the id, the start and end positions
 * (8 bytes each), the entries' length (4 bytes) and the entries. Numbers are big-endian.
 */
final class LogTable {
  private static final int SEGMENT_HEADER_BYTES = 1 + Long.BYTES + Long.BYTES + Integer.BYTES;

  record Row(long offset, int byteCount, List<JournalSegment> segments) {}

  private final SqlSession session;

  LogTable(SqlSession session) {
    this.session = session;
  }

  /** Inserts a row unless {@code segments} is empty, and returns its size in bytes. */
  int insert(long offset, Collection<JournalSegment> segments) {
    byte[] bytes = encodeSegments(segments);
    if (bytes.length > 0) {
      session.update("INSERT INTO log (place, stretches) VALUES (?, ?)", offset, bytes);
    }
    return bytes.length;
  }

  /** Lists every row, oldest first. */
  List<Row> listRows() {
    return session.listRows(
        "SELECT place, stretches FROM log ORDER BY place",
        row -> {
          byte[] bytes = row.getBytes(2);
          return new Row(row.getLong(1), bytes.length, decodeSegments(bytes));
        });
  }

  /** Every journal entry passes through the log, so zeroing its pages would write each again. */
  void deleteBefore(long offset) {
    SqliteSecureDeleter.runWithoutZeroingFreedPages(
        session, () -> session.update("DELETE FROM log WHERE place < ?", offset));
  }

  private static byte[] encodeSegments(Collection<JournalSegment> segments) {
    int size = 0;
    for (JournalSegment segment : segments) {
      size +=
          SEGMENT_HEADER_BYTES + segment.roomId().length() + segment.entries().getBytes().length;
    }
    var buffer = ByteBuffer.allocate(size);
    for (JournalSegment segment : segments) {
      byte[] entries = segment.entries().getBytes();
      buffer.put((byte) segment.roomId().length()).put(segment.roomId().getBytes(US_ASCII));
      buffer.putLong(segment.start()).putLong(segment.end());
      buffer.putInt(entries.length).put(entries);
    }
    return buffer.array();
  }

  private static List<JournalSegment> decodeSegments(byte[] bytes) {
    var buffer = ByteBuffer.wrap(bytes);
    var segments = new ArrayList<JournalSegment>();
    while (buffer.hasRemaining()) {
      String roomId = new String(readBytes(buffer, Byte.toUnsignedInt(buffer.get())), US_ASCII);
      long start = buffer.getLong();
      long end = buffer.getLong();
      var entries = new EncodedEntries(readBytes(buffer, buffer.getInt()));
      segments.add(new JournalSegment(roomId, start, end, entries));
    }
    return segments;
  }

  private static byte[] readBytes(ByteBuffer buffer, int length) {
    byte[] bytes = new byte[length];
    buffer.get(bytes);
    return bytes;
  }
}
