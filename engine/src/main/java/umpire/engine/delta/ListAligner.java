package umpire.engine.delta;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.ValueType;

/**
 * Decides which elements of two lists correspond. Records that have a key match by it, and other
 * values by equality. Any alignment gives a correct delta; a good one gives a short delta.
 */
final class ListAligner {
  /** Bounds the search, so that a diff takes linear time. */
  private static final int MAX_LOOKAHEAD = 32;

  private ListAligner() {}

  /**
   * Looks at {@code before} from {@code oldIndex} and at {@code after} from {@code newIndex}.
   *
   * @return 0 to pair those two elements, {@code -n} to drop n old ones, or {@code n} to insert n
   *     new ones
   */
  @SuppressWarnings(
      "ReferenceEquality") // Most elements are shared, which saves reading their keys.
  static int findShift(
      ValueType type,
      @Nullable Object[] before,
      int oldIndex,
      @Nullable Object[] after,
      int newIndex) {
    int oldCount = before.length - oldIndex;
    int newCount = after.length - newIndex;
    if (oldCount == 0 || newCount == 0) {
      return newCount - oldCount;
    } else if (before[oldIndex] == after[newIndex]) {
      return 0;
    }
    RecordField key = type instanceof RecordType record ? record.findKeyField() : null;
    Object oldElement = before[oldIndex];
    Object newElement = after[newIndex];
    if (isMatch(key, oldElement, newElement)) {
      return 0;
    }
    // One element of a board, say, has changed in place.
    if (key == null
        && oldCount == newCount
        && (oldCount == 1 || isMatch(null, before[oldIndex + 1], after[newIndex + 1]))) {
      return 0;
    }
    for (int shift = 1; shift <= MAX_LOOKAHEAD && shift < Math.max(oldCount, newCount); shift++) {
      if (shift < oldCount && isMatch(key, before[oldIndex + shift], newElement)) {
        return -shift;
      } else if (shift < newCount && isMatch(key, oldElement, after[newIndex + shift])) {
        return shift;
      }
    }
    return 0;
  }

  private static boolean isMatch(
      @Nullable RecordField key, @Nullable Object first, @Nullable Object second) {
    if (key == null || first == null || second == null) {
      return Objects.equals(first, second);
    }
    return key.isPrimitiveInteger()
        ? key.readLong(first) == key.readLong(second)
        : Objects.equals(key.read(first), key.read(second));
  }
}
