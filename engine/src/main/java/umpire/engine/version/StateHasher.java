package umpire.engine.version;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.json.RawJson;
import umpire.engine.value.EnumType;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/**
 * Hashes a game's state, the same on every JVM. The hash is the sum of a term for each leaf value
 * and its path, so it is updated by visiting only the parts that a step replaced. It detects
 * accidental differences and is not cryptographic. The algorithm is part of the stored format.
 *
 * <p>Zero, false and empty values add nothing, so adding a field with such a value keeps the hash.
 */
@SuppressWarnings("ReferenceEquality") // States are immutable, so a shared value is unchanged.
public final class StateHasher {
  private StateHasher() {}

  /**
   * Returns the hash of {@code after} minus that of {@code before}. A null state has the hash 0.
   */
  public static long computeDifference(ValueType type, @Nullable Object before, Object after) {
    return diffValues(0, type, before, after);
  }

  /** The finalizer of SplitMix64, applied to a combination of both arguments. */
  public static long mix(long first, long second) {
    long bits = (first + 1) * 0x9e3779b97f4a7c15L + second;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  /** A null argument is a value that does not exist at {@code path}. */
  private static long diffValues(
      long path, ValueType type, @Nullable Object before, @Nullable Object after) {
    if (before == after) {
      return 0;
    }
    return switch (type) {
      case RecordType record -> diffRecords(path, record, before, after);
      case ValueType.Scalar _, EnumType _ -> diffBits(path, toBits(before), toBits(after));
      case ValueType.OptionalType(ValueType valueType) -> {
        Object oldValue = before == null ? null : ((Optional<?>) before).orElse(null);
        Object newValue = after == null ? null : ((Optional<?>) after).orElse(null);
        yield diffBits(path, oldValue == null ? 0 : 1, newValue == null ? 0 : 1)
            + diffValues(mix(path, 0), valueType, oldValue, newValue);
      }
      case ValueType.ListType(ValueType element, boolean isSet) ->
          isSet
              ? hashSet(path, element, after) - hashSet(path, element, before)
              : diffLists(
                  path,
                  element,
                  ValueType.ListType.toIndexedList(before),
                  ValueType.ListType.toIndexedList(after));
      case ValueType.MapType map ->
          diffMaps(
              path,
              map,
              before == null ? Map.of() : (Map<?, ?>) before,
              after == null ? Map.of() : (Map<?, ?>) after);
      case UnionType union ->
          before == null || after == null || before.getClass() == after.getClass()
              ? diffRecords(
                  path,
                  union.getCase(after != null ? after : requireNonNull(before)),
                  before,
                  after)
              : diffValues(path, type, before, null) + diffValues(path, type, null, after);
    };
  }

  private static long diffRecords(
      long path, RecordType type, @Nullable Object before, @Nullable Object after) {
    long tagHash = type.getTag().isPresent() ? type.getTag().get().hashCode() : 0;
    long difference = diffBits(path, before == null ? 0 : tagHash, after == null ? 0 : tagHash);
    for (int index = 0; index < type.getFieldCount(); index++) {
      RecordField field = type.getField(index);
      long fieldPath = mix(path, field.getName().hashCode());
      difference +=
          field.isPrimitiveInteger()
              ? diffBits(
                  fieldPath,
                  before == null ? 0 : field.readLong(before),
                  after == null ? 0 : field.readLong(after))
              : diffValues(
                  fieldPath, field.getType(), readField(before, field), readField(after, field));
    }
    return difference;
  }

  private static long diffLists(long path, ValueType type, List<?> before, List<?> after) {
    long difference = diffBits(path, before.size(), after.size());
    for (int index = 0; index < Math.max(before.size(), after.size()); index++) {
      Object oldElement = index < before.size() ? before.get(index) : null;
      Object newElement = index < after.size() ? after.get(index) : null;
      if (oldElement != newElement) {
        difference += diffValues(mix(path, index), type, oldElement, newElement);
      }
    }
    return difference;
  }

  private static long hashSet(long path, ValueType type, @Nullable Object set) {
    List<?> elements = ValueType.ListType.toIndexedList(set);
    long hash = hashBits(path, elements.size());
    for (Object element : elements) {
      hash += computeKeyPath(path, type, element);
    }
    return hash;
  }

  /** Pairs the entries by position. A pair with different keys is a removal and an addition. */
  private static long diffMaps(
      long path, ValueType.MapType type, Map<?, ?> before, Map<?, ?> after) {
    long difference = diffBits(path, before.size(), after.size());
    Iterator<? extends Map.Entry<?, ?>> oldEntries = before.entrySet().iterator();
    Iterator<? extends Map.Entry<?, ?>> newEntries = after.entrySet().iterator();
    while (oldEntries.hasNext() || newEntries.hasNext()) {
      Map.Entry<?, ?> oldEntry = findNext(oldEntries);
      Map.Entry<?, ?> newEntry = findNext(newEntries);
      if (oldEntry == null || newEntry == null || !oldEntry.getKey().equals(newEntry.getKey())) {
        difference += hashEntry(path, type, newEntry) - hashEntry(path, type, oldEntry);
      } else if (oldEntry.getValue() != newEntry.getValue()) {
        long keyPath = computeKeyPath(path, type.key(), newEntry.getKey());
        difference += diffValues(keyPath, type.value(), oldEntry.getValue(), newEntry.getValue());
      }
    }
    return difference;
  }

  private static long hashEntry(
      long path, ValueType.MapType type, Map.@Nullable Entry<?, ?> entry) {
    if (entry == null) {
      return 0;
    }
    long keyPath = computeKeyPath(path, type.key(), entry.getKey());
    return keyPath + diffValues(keyPath, type.value(), null, entry.getValue());
  }

  private static long computeKeyPath(long path, ValueType type, Object key) {
    return mix(path, diffValues(0, type, null, key));
  }

  private static long toBits(@Nullable Object scalar) {
    return switch (scalar) {
      case null -> 0;
      case Double number -> Double.doubleToLongBits(number);
      case Number number -> number.longValue();
      case Boolean flag -> flag ? 1 : 0;
      case Enum<?> constant -> constant.name().hashCode();
      case RawJson json -> json.json().hashCode();
      default -> ((String) scalar).hashCode();
    };
  }

  private static long diffBits(long path, long before, long after) {
    return before == after ? 0 : hashBits(path, after) - hashBits(path, before);
  }

  private static long hashBits(long path, long bits) {
    return bits == 0 ? 0 : mix(~path, bits);
  }

  private static <T> @Nullable T findNext(Iterator<T> elements) {
    return elements.hasNext() ? elements.next() : null;
  }

  /** Rejects a null field now, because a checkpoint that has one could not be read. */
  private static @Nullable Object readField(@Nullable Object record, RecordField field) {
    if (record == null) {
      return null;
    }
    Object value = field.read(record);
    if (value == null) {
      throw new InvalidJsonException(
          record.getClass().getSimpleName() + "." + field.getName(), "must not be null");
    }
    return value;
  }
}
