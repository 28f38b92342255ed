package umpire.engine.delta;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import umpire.engine.delta.Delta.Edit;
import umpire.engine.delta.Delta.Operation;
import umpire.engine.json.ByteOutput;
import umpire.engine.json.RawJson;
import umpire.engine.value.EnumType;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/** Encodes a {@link Delta} as docs/binary-protocol.md specifies. */
final class BinaryWriter {
  /** A value has no binary form that decodes to what its JSON gives, so JSON must be sent. */
  static final class UnsupportedValueException extends Exception {
    private UnsupportedValueException(String value) {
      super(value + " has no binary form", null, false, false);
    }
  }

  /** Keeps each varint below 2^53, so that a JavaScript number holds it exactly. */
  private static final long INTEGER_LIMIT = 1L << 51;

  private static final int RUN_KEEP = 0;
  private static final int RUN_DROP = 1;
  private static final int RUN_INSERT = 2;
  private static final int RUN_CHANGE = 3;
  private static final int END_OF_RUNS = 0;
  private static final int BITS_PER_GROUP = 7;
  private static final int CONTINUATION_BIT = 0x80;

  private BinaryWriter() {}

  static void writeDelta(ByteOutput out, Delta delta) throws UnsupportedValueException {
    if (delta.binary != null) {
      out.writeBytes(delta.binary);
      return;
    }
    Object after = delta.after;
    if (after == null) {
      throw new UnsupportedValueException("null");
    }
    int start = out.size();
    switch (delta.type) {
      case ValueType.Scalar scalar -> writeScalar(out, scalar, delta.before, after);
      case RecordType _ -> writeFields(out, delta.edits);
      case ValueType.ListType _ -> writeRuns(out, delta.edits);
      case EnumType _ -> writeVarint(out, EnumType.getIndex(after));
      case ValueType.OptionalType _ -> {
        out.writeByte(delta.edits.size());
        writeChildren(out, delta.edits);
      }
      case UnionType _ -> {
        writeVarint(out, delta.edits.getFirst().index());
        writeChildren(out, delta.edits);
      }
      case ValueType.MapType map -> writeEntries(out, map, (Map<?, ?>) after, delta.edits);
    }
    if (delta.shared) {
      delta.binary = out.copyFrom(start);
    }
  }

  /** Writes {@code value}, which must not be negative. */
  static void writeVarint(ByteOutput out, long value) {
    long remaining = value;
    for (; remaining >= CONTINUATION_BIT; remaining >>>= BITS_PER_GROUP) {
      out.writeByte((int) remaining | CONTINUATION_BIT);
    }
    out.writeByte((int) remaining);
  }

  static void writeString(ByteOutput out, String text) throws UnsupportedValueException {
    byte[] bytes = text.getBytes(UTF_8);
    if (!new String(bytes, UTF_8).equals(text)) {
      throw new UnsupportedValueException("an unpaired surrogate");
    }
    writeSized(out, bytes);
  }

  /** Returns {@code value}, or throws if a decoder could not compute with it exactly. */
  static long requireInRange(long value) throws UnsupportedValueException {
    if (value <= -INTEGER_LIMIT || value >= INTEGER_LIMIT) {
      throw new UnsupportedValueException("a whole number of over 51 bits");
    }
    return value;
  }

  private static void writeScalar(
      ByteOutput out, ValueType.Scalar type, @Nullable Object before, Object after)
      throws UnsupportedValueException {
    switch (type) {
      case STRING -> writeString(out, (String) after);
      case BOOLEAN -> out.writeByte((Boolean) after ? 1 : 0);
      case INT, LONG -> {
        long base = before == null ? 0 : requireInRange(((Number) before).longValue());
        long difference = requireInRange(((Number) after).longValue()) - base;
        writeVarint(out, (difference << 1) ^ (difference >> 63));
      }
      case DOUBLE -> {
        if (!Double.isFinite((Double) after)) {
          throw new UnsupportedValueException("a number that is not finite");
        }
        out.writeBytes(ByteBuffer.allocate(Double.BYTES).putDouble((Double) after).array());
      }
      case ANY -> writeSized(out, ((RawJson) after).getBytes());
    }
  }

  private static void writeSized(ByteOutput out, byte[] bytes) {
    writeVarint(out, bytes.length);
    out.writeBytes(bytes);
  }

  /** The mask is a varint of any length. */
  private static void writeFields(ByteOutput out, List<Edit> edits)
      throws UnsupportedValueException {
    int group = 0;
    int firstIndexOfGroup = 0;
    for (Edit edit : edits) {
      while (edit.index() >= firstIndexOfGroup + BITS_PER_GROUP) {
        out.writeByte(group | CONTINUATION_BIT);
        group = 0;
        firstIndexOfGroup += BITS_PER_GROUP;
      }
      group |= 1 << (edit.index() - firstIndexOfGroup);
    }
    out.writeByte(group);
    writeChildren(out, edits);
  }

  private static void writeChildren(ByteOutput out, List<Edit> edits)
      throws UnsupportedValueException {
    for (int index = 0; index < edits.size(); index++) {
      writeDelta(out, edits.get(index).getDelta());
    }
  }

  private static void writeRuns(ByteOutput out, List<Edit> edits) throws UnsupportedValueException {
    int position = 0;
    for (int start = 0, end; start < edits.size(); start = end) {
      Edit first = edits.get(start);
      if (first.index() > position) {
        writeVarint(out, (long) (first.index() - position) << 2 | RUN_KEEP);
      }
      int stride = first.operation() == Operation.DROP ? 0 : 1;
      position = first.index();
      end = start;
      while (end < edits.size()
          && edits.get(end).operation() == first.operation()
          && edits.get(end).index() == position) {
        position += stride;
        end++;
      }
      int runKind =
          switch (first.operation()) {
            case DROP -> RUN_DROP;
            case INSERT -> RUN_INSERT;
            default -> RUN_CHANGE;
          };
      writeVarint(out, (long) (end - start) << 2 | runKind);
      for (int index = start; runKind != RUN_DROP && index < end; index++) {
        writeDelta(out, edits.get(index).getDelta());
      }
    }
    out.writeByte(END_OF_RUNS);
  }

  /**
   * If the keys or their order have changed, lists them all, so that the decoder has them in order.
   */
  private static void writeEntries(
      ByteOutput out, ValueType.MapType type, Map<?, ?> after, List<Edit> edits)
      throws UnsupportedValueException {
    if (edits.stream().allMatch(edit -> edit.operation() == Operation.CHANGE)) {
      writeVarint(out, (long) edits.size() << 1);
      for (Edit edit : edits) {
        writeString(out, type.formatKey(requireNonNull(edit.key())));
        writeDelta(out, edit.getDelta());
      }
      return;
    }
    writeVarint(out, (long) after.size() << 1 | 1);
    int editIndex = 0;
    int position = 0;
    for (Object key : after.keySet()) {
      writeString(out, type.formatKey(key));
      boolean edited = editIndex < edits.size() && edits.get(editIndex).index() == position;
      out.writeByte(edited ? 1 : 0);
      if (edited) {
        writeDelta(out, edits.get(editIndex++).getDelta());
      }
      position++;
    }
  }
}
