package umpire.testkit.simulate.check;

import org.jspecify.annotations.Nullable;
import umpire.testkit.simulate.trace.JournalPosition;

/** A check found that an {@link Invariant} does not hold at a position in a room's journal. */
public final class InvariantViolation extends RuntimeException {
  private final Invariant invariant;
  private final JournalPosition position;

  public InvariantViolation(Invariant invariant, JournalPosition position, String message) {
    this(invariant, position, message, null);
  }

  public InvariantViolation(
      Invariant invariant, JournalPosition position, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.invariant = invariant;
    this.position = position;
  }

  public Invariant getInvariant() {
    return invariant;
  }

  public JournalPosition getPosition() {
    return position;
  }
}
