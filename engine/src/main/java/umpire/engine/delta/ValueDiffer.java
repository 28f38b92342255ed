package umpire.engine.delta;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.delta.Delta.Edit;
import umpire.engine.delta.Delta.Operation;
import umpire.engine.value.EnumType;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/**
 * Compares two immutable values by their {@link ValueType}, in time linear in the parts that are
 * not the same reference. The result depends only on the two values, never on which parts they
 * share, so it reveals nothing else. It is not thread-safe.
 */
@SuppressWarnings("ReferenceEquality") // Values are immutable, so a shared one is unchanged.
public final class ValueDiffer {
  /** Has no state, so every thread may use it. */
  public static final ValueDiffer PLAIN = new ValueDiffer(null, null);

  /** A list of this size is worth a lookup, in case other viewers have the same one. */
  private static final int MIN_MEMOIZED_LIST_SIZE = 16;

  private final @Nullable IdentityHashMap<Object, Delta> changesByAfter;
  private final @Nullable IdentityHashMap<Object, Delta> insertionsByAfter;

  private ValueDiffer(
      @Nullable IdentityHashMap<Object, Delta> changesByAfter,
      @Nullable IdentityHashMap<Object, Delta> insertionsByAfter) {
    this.changesByAfter = changesByAfter;
    this.insertionsByAfter = insertionsByAfter;
  }

  /**
   * Creates a differ for values that share parts, as the views of one state do. It compares each
   * pair of long lists, or of records in a list, once.
   */
  public static ValueDiffer createMemoizing() {
    return new ValueDiffer(new IdentityHashMap<>(), new IdentityHashMap<>());
  }

  /** Returns the difference between {@code before} and {@code after}, if they differ. */
  public Optional<Delta> computeDelta(ValueType type, Object before, Object after) {
    return Optional.ofNullable(diffValues(type, before, after));
  }

  /** Returns null if nothing has changed. A null {@code before} always gives a delta. */
  private @Nullable Delta diffValues(
      ValueType type, @Nullable Object before, @Nullable Object after) {
    if (before == after && before != null) {
      return null;
    } else if (type instanceof ValueType.OptionalType optional) {
      return diffOptionals(optional, before, after);
    } else if (after == null) {
      return new Delta(type, before, null, List.of());
    } else if (type instanceof ValueType.ListType
        && ((Collection<?>) after).size() >= MIN_MEMOIZED_LIST_SIZE) {
      return diffMemoized(type, before, after);
    }
    return diffContents(type, before, after);
  }

  private @Nullable Delta diffMemoized(ValueType type, @Nullable Object before, Object after) {
    IdentityHashMap<Object, Delta> deltas = before == null ? insertionsByAfter : changesByAfter;
    if (deltas == null) {
      return diffContents(type, before, after);
    }
    Delta delta = deltas.get(after);
    if (delta != null && delta.before == before && delta.type == type) {
      delta.shared = true;
    } else {
      delta = diffContents(type, before, after);
      // A delta with no edits stands for an unchanged value.
      deltas.put(after, delta != null ? delta : new Delta(type, before, after, List.of()));
    }
    return delta == null || (before != null && delta.edits.isEmpty()) ? null : delta;
  }

  private @Nullable Delta diffContents(ValueType type, @Nullable Object before, Object after) {
    if (type instanceof ValueType.Scalar || type instanceof EnumType) {
      return after.equals(before) ? null : new Delta(type, before, after, List.of());
    }
    List<Edit> edits =
        switch (type) {
          case RecordType record -> diffFields(record, before, after);
          case ValueType.ListType list ->
              diffElements(
                  list.element(),
                  before == null ? new Object[0] : ((Collection<?>) before).toArray(),
                  ((Collection<?>) after).toArray());
          case UnionType union -> diffCases(union, before, after);
          default ->
              diffEntries(
                  (ValueType.MapType) type,
                  before == null ? Map.of() : (Map<?, ?>) before,
                  (Map<?, ?>) after);
        };
    return before != null && edits.isEmpty() ? null : new Delta(type, before, after, edits);
  }

  /** As in JSON, a null optional is an empty one. */
  private @Nullable Delta diffOptionals(
      ValueType.OptionalType type, @Nullable Object before, @Nullable Object after) {
    Object oldValue = before == null ? null : ((Optional<?>) before).orElse(null);
    Object newValue = after == null ? null : ((Optional<?>) after).orElse(null);
    if (newValue == null) {
      return before != null && oldValue == null
          ? null
          : new Delta(type, before, Optional.empty(), List.of());
    }
    Delta change = diffValues(type.value(), oldValue, newValue);
    return change == null ? null : new Delta(type, before, after, List.of(Edit.change(0, change)));
  }

  private List<Edit> diffFields(RecordType type, @Nullable Object before, Object after) {
    List<Edit> edits = List.of();
    for (int index = 0; index < type.getFieldCount(); index++) {
      RecordField field = type.getField(index);
      if (field.isPrimitiveInteger()
          && field.readLong(after) == (before == null ? 0 : field.readLong(before))) {
        continue;
      }
      Object oldValue = before == null ? null : field.read(before);
      Object newValue = field.read(after);
      boolean unchanged =
          before == null
              ? isDefault(field.getType(), newValue)
              : oldValue == newValue || (oldValue == null && isAbsent(field.getType(), newValue));
      Delta change = unchanged ? null : diffValues(field.getType(), oldValue, newValue);
      if (change != null) {
        edits = append(edits, Edit.change(index, change));
      }
    }
    return edits;
  }

  private List<Edit> diffCases(UnionType type, @Nullable Object before, Object after) {
    boolean sameCase = before != null && before.getClass() == after.getClass();
    Delta change = diffContents(type.getCase(after), sameCase ? before : null, after);
    return change == null ? List.of() : List.of(Edit.change(type.getCaseIndex(after), change));
  }

  private List<Edit> diffElements(
      ValueType type, @Nullable Object[] before, @Nullable Object[] after) {
    List<Edit> edits = List.of();
    int oldIndex = 0;
    int newIndex = 0;
    while (oldIndex < before.length || newIndex < after.length) {
      int shift = ListAligner.findShift(type, before, oldIndex, after, newIndex);
      if (shift == 0) {
        Object oldElement = before[oldIndex++];
        Object newElement = after[newIndex];
        Delta change = oldElement == newElement ? null : diffElement(type, oldElement, newElement);
        if (change != null) {
          edits = append(edits, Edit.change(newIndex, change));
        }
        newIndex++;
      }
      for (; shift < 0; shift++, oldIndex++) {
        edits = append(edits, new Edit(Operation.DROP, newIndex, null, null));
      }
      for (; shift > 0; shift--, newIndex++) {
        Delta insertion = diffElement(type, null, after[newIndex]);
        edits = append(edits, new Edit(Operation.INSERT, newIndex, null, insertion));
      }
    }
    return edits;
  }

  private @Nullable Delta diffElement(
      ValueType type, @Nullable Object before, @Nullable Object after) {
    return type instanceof RecordType && after != null
        ? diffMemoized(type, before, after)
        : diffValues(type, before, after);
  }

  private List<Edit> diffEntries(ValueType.MapType type, Map<?, ?> before, Map<?, ?> after) {
    // The map's own lookup would use the game's comparator, which may equate different keys.
    var unmatched = new LinkedHashMap<Object, Object>(before);
    List<Edit> edits = List.of();
    boolean reordered = false;
    int index = 0;
    for (Map.Entry<?, ?> entry : after.entrySet()) {
      boolean existed = unmatched.containsKey(entry.getKey());
      reordered |= existed && !unmatched.firstEntry().getKey().equals(entry.getKey());
      Object oldValue = unmatched.remove(entry.getKey());
      if (!existed || oldValue != entry.getValue()) {
        Delta change = diffValues(type.value(), oldValue, entry.getValue());
        if (change != null) {
          Operation operation = existed ? Operation.CHANGE : Operation.INSERT;
          edits = append(edits, new Edit(operation, index, entry.getKey(), change));
        }
      }
      index++;
    }
    for (Object key : unmatched.keySet()) {
      edits = append(edits, new Edit(Operation.DROP, index, key, null));
    }
    return reordered ? append(edits, new Edit(Operation.REORDER, index, null, null)) : edits;
  }

  /** Whether JSON omits a field that has {@code value}. */
  private static boolean isAbsent(ValueType type, @Nullable Object value) {
    return type instanceof ValueType.OptionalType && isDefault(type, value);
  }

  /** Whether a decoder assumes {@code value} for a field that a new record's delta omits. */
  private static boolean isDefault(ValueType type, @Nullable Object value) {
    return switch (value) {
      case null -> type instanceof ValueType.OptionalType;
      case Boolean flag -> !flag;
      case Double number -> number.equals(0.0);
      case Number number -> number.longValue() == 0;
      case String text -> text.isEmpty();
      case Enum<?> constant -> EnumType.getIndex(constant) == 0;
      case Optional<?> optional -> optional.isEmpty();
      case Collection<?> elements -> type instanceof ValueType.ListType && elements.isEmpty();
      case Map<?, ?> entries -> type instanceof ValueType.MapType && entries.isEmpty();
      default -> false;
    };
  }

  /** Allocates no list until there is an edit. */
  private static List<Edit> append(List<Edit> edits, Edit edit) {
    List<Edit> mutable = edits.isEmpty() ? new ArrayList<>(4) : edits;
    mutable.add(edit);
    return mutable;
  }
}
