package umpire.store.journal;

import java.util.Arrays;
import java.util.List;
import umpire.api.Lists;
import umpire.engine.journal.EncodedEntries;

/** A room's entries at the positions from {@code start}, inclusive, to {@code end}, exclusive. */
public record JournalSegment(String roomId, long start, long end, EncodedEntries entries) {
  /** Concatenates consecutive segments of one room. */
  public static JournalSegment concat(List<JournalSegment> segments) {
    JournalSegment first = segments.getFirst();
    EncodedEntries entries = EncodedEntries.concat(Lists.map(segments, JournalSegment::entries));
    return new JournalSegment(first.roomId, first.start, segments.getLast().end, entries);
  }

  /** Returns this segment followed by {@code next}. */
  public JournalSegment append(JournalSegment next) {
    return concat(List.of(this, next));
  }

  /** Returns the entries at {@code position} and after it. */
  EncodedEntries getEntriesFrom(long position) {
    byte[] bytes = entries.getBytes();
    int offset = 0;
    for (long current = start; current < position && offset < bytes.length; offset++) {
      if (bytes[offset] == '\n') {
        current++;
      }
    }
    return offset == 0
        ? entries
        : new EncodedEntries(Arrays.copyOfRange(bytes, offset, bytes.length));
  }
}
