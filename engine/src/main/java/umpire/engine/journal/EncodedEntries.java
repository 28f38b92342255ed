package umpire.engine.journal;

import java.nio.ByteBuffer;
import java.util.List;
import umpire.engine.json.JsonCodec;

/** Journal entries in their stored form: UTF-8 JSON, one entry on each line. */
public final class EncodedEntries {
  private static final JsonCodec<JournalEntry> CODEC = JsonCodec.of(JournalEntry.class);

  private final byte[] bytes;

  /** Takes ownership of {@code bytes}, without copying it. */
  public EncodedEntries(byte[] bytes) {
    this.bytes = bytes;
  }

  public static EncodedEntries encode(List<JournalEntry> entries) {
    return new EncodedEntries(CODEC.writeLines(entries));
  }

  public static EncodedEntries concat(List<EncodedEntries> parts) {
    var joined = ByteBuffer.allocate(parts.stream().mapToInt(part -> part.bytes.length).sum());
    parts.forEach(part -> joined.put(part.bytes));
    return new EncodedEntries(joined.array());
  }

  public List<JournalEntry> decode() {
    return CODEC.readLines(bytes);
  }

  /** Returns the backing array, which the caller must not modify. */
  public byte[] getBytes() {
    return bytes;
  }
}
