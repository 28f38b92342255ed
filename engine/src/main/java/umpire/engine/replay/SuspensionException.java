package umpire.engine.replay;

import org.jspecify.annotations.Nullable;

/** A stored match cannot continue. Its cause, if any, is a failure of the game's code. */
public final class SuspensionException extends RuntimeException {
  private final transient Suspension suspension;

  public SuspensionException(Suspension suspension, @Nullable Throwable cause) {
    super(suspension.detail(), cause, false, false);
    this.suspension = suspension;
  }

  public Suspension getSuspension() {
    return suspension;
  }
}
