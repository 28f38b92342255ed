package umpire.server.http;

import java.util.function.LongSupplier;

/**
 * A clock that follows the wall clock forward, and never goes back. The monotonic clock alone would
 * lag after the machine has slept, and the wall clock alone can be set back. Any thread may use it.
 */
final class WallClock {
  /** The interval between comparisons with the wall clock, and the lag that they tolerate. */
  private static final long SYNC_INTERVAL_MS = 1_000;

  private final LongSupplier wallTimeMs;
  private final LongSupplier monotonicTimeMs;
  private volatile long offsetMs;
  private volatile long nextSyncTimeMs;

  WallClock(LongSupplier wallTimeMs, LongSupplier monotonicTimeMs) {
    this.wallTimeMs = wallTimeMs;
    this.monotonicTimeMs = monotonicTimeMs;
    nextSyncTimeMs = monotonicTimeMs.getAsLong();
    offsetMs = wallTimeMs.getAsLong() - nextSyncTimeMs;
  }

  /** Returns milliseconds since 1970. */
  long getTime() {
    long monotonicMs = monotonicTimeMs.getAsLong();
    if (monotonicMs >= nextSyncTimeMs) {
      synchronizeOffset();
    }
    return monotonicMs + offsetMs;
  }

  private synchronized void synchronizeOffset() {
    // In this order, a pause between the two readings cannot increase the offset.
    long wallMs = wallTimeMs.getAsLong();
    long monotonicMs = monotonicTimeMs.getAsLong();
    if (wallMs - monotonicMs > offsetMs + SYNC_INTERVAL_MS) {
      offsetMs = wallMs - monotonicMs;
    }
    nextSyncTimeMs = monotonicMs + SYNC_INTERVAL_MS;
  }
}
