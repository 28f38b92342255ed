package umpire.engine.monitor;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

/**
 * The time that one call has used: its thread's CPU time, plus one interval for each sample in
 * which it sleeps or waits. Wall time never counts, so a paused process, a garbage collection or a
 * busy machine uses none of it.
 */
final class CallBudget {
  static final long SAMPLE_INTERVAL_MS = 50;
  static final long LIMIT_MS = 1_000;

  /**
   * The separate limit for time that may not be the call's fault: loading and initializing classes,
   * and waiting for a lock that another thread holds.
   */
  static final long OVERHEAD_LIMIT_MS = 5_000;

  /** A bot may build a large table at its first use, which blocks no event loop. */
  static final long BOT_OVERHEAD_LIMIT_MS = 30_000;

  /** A guest system may count a pause of its virtual machine as the running thread's CPU time. */
  private static final long MAX_SAMPLE_NANOS = MILLISECONDS.toNanos(4 * SAMPLE_INTERVAL_MS);

  private final long overheadLimitMs;
  private long lastCpuTimeNanos;
  private long usedNanos;
  private long overheadNanos;

  CallBudget(long startCpuTimeNanos, boolean isBot) {
    overheadLimitMs = isBot ? BOT_OVERHEAD_LIMIT_MS : OVERHEAD_LIMIT_MS;
    lastCpuTimeNanos = startCpuTimeNanos;
  }

  void addSample(ThreadSample sample) {
    long cpuNanos = Math.clamp(sample.cpuTimeNanos() - lastCpuTimeNanos, 0, MAX_SAMPLE_NANOS);
    lastCpuTimeNanos = sample.cpuTimeNanos();
    // A thread that is blocked in native I/O is RUNNABLE.
    boolean waiting =
        sample.state() != Thread.State.RUNNABLE || (sample.inNative() && cpuNanos == 0);
    long nanos = waiting ? Math.max(cpuNanos, MILLISECONDS.toNanos(SAMPLE_INTERVAL_MS)) : cpuNanos;
    if (sample.waitsForLock() || sample.isInitializing()) {
      overheadNanos += nanos;
    } else {
      usedNanos += nanos;
    }
  }

  boolean hasUsed(long durationMs) {
    return usedNanos + overheadNanos >= MILLISECONDS.toNanos(durationMs);
  }

  boolean isExceeded() {
    return usedNanos >= MILLISECONDS.toNanos(LIMIT_MS) || isOverheadExceeded();
  }

  boolean isOverheadExceeded() {
    return overheadNanos >= MILLISECONDS.toNanos(overheadLimitMs);
  }
}
