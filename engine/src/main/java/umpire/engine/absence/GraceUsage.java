package umpire.engine.absence;

import umpire.api.Absence;

/**
 * How much of its grace period one seat has used. The component names are part of the stored
 * format.
 *
 * @param graceMs the length of the period, or -1 if absence has no consequence
 * @param replaced whether a bot takes the seat at its end
 * @param usedMs the time offline before {@code since}. It is negative after a credit
 * @param since the match time from which more is used, if the seat is offline
 */
public record GraceUsage(long graceMs, boolean replaced, long usedMs, long since) {
  private static final long UNLIMITED = -1;

  static GraceUsage start(Absence policy, long now) {
    return switch (policy) {
      case Absence.Leaves leaves -> new GraceUsage(leaves.grace().toMillis(), false, 0, now);
      case Absence.Replaced replaced -> new GraceUsage(replaced.grace().toMillis(), true, 0, now);
      case Absence.Ignored _ -> new GraceUsage(UNLIMITED, false, 0, now);
    };
  }

  boolean isLimited() {
    return graceMs != UNLIMITED;
  }

  boolean hasPolicy(Absence policy) {
    GraceUsage other = start(policy, since);
    return graceMs == other.graceMs && replaced == other.replaced;
  }

  long getEndTime() {
    return since + graceMs - usedMs;
  }

  GraceUsage withUsed(long newUsedMs, long newSince) {
    return new GraceUsage(graceMs, replaced, newUsedMs, newSince);
  }
}
