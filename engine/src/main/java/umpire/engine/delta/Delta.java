package umpire.engine.delta;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import umpire.engine.value.ValueType;

/**
 * The difference between two values of one type. {@link BinaryWriter} and {@link PatchWriter}
 * encode it. It is not thread-safe.
 */
public final class Delta {
  enum Operation {
    DROP,
    INSERT,
    CHANGE,

    /** A map's remaining keys are in another order, as under another comparator. */
    REORDER
  }

  /**
   * A change to one child of a value.
   *
   * @param index a record's field, a union's case, or the position in the new list or map at which
   *     the edit applies
   * @param key the key, if the value is a map
   * @param delta null unless a child is inserted or changed
   */
  record Edit(Operation operation, int index, @Nullable Object key, @Nullable Delta delta) {
    static Edit change(int index, Delta delta) {
      return new Edit(Operation.CHANGE, index, null, delta);
    }

    Delta getDelta() {
      return requireNonNull(delta);
    }
  }

  final ValueType type;

  /** Null if there is no previous value. The edits then start from the type's default. */
  final @Nullable Object before;

  /** Null only if a game has put null in a view. */
  final @Nullable Object after;

  /** In ascending order of index. */
  final List<Edit> edits;

  /** Whether this delta is part of several viewers' deltas. */
  boolean shared;

  /** The binary encoding, once a shared delta has been written. */
  byte @Nullable [] binary;

  Delta(ValueType type, @Nullable Object before, @Nullable Object after, List<Edit> edits) {
    this.type = type;
    this.before = before;
    this.after = after;
    this.edits = edits;
  }
}
