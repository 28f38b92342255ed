package umpire.server.limit;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import umpire.engine.spi.EventLoop;

/** Measures the delay of a task queue by sending a trivial probe task through it. */
final class QueueDelayMonitor {
  /** A probe that completes within this time shows that the queue has caught up. */
  private static final long TARGET_DELAY_MS = 1000;

  private static final long NEVER = Long.MAX_VALUE;

  private final Supplier<CompletableFuture<?>> probe;
  private final EventLoop clock;
  private volatile long probeSentAt = NEVER;
  private volatile long delayedSince = NEVER;

  QueueDelayMonitor(Supplier<CompletableFuture<?>> probe, EventLoop clock) {
    this.probe = probe;
    this.clock = clock;
  }

  /** Sends a probe, unless one is pending. Calls must not overlap. */
  void startProbe() {
    if (delayedSince == NEVER) {
      delayedSince = clock.now();
      sendProbe();
    }
  }

  /** Returns for how long no probe has met the target delay, or 0 if the last one met it. */
  long getTimeBehindMs() {
    return Math.max(0, clock.now() - delayedSince);
  }

  /** Returns the age of the pending probe, or 0 if none is pending. */
  long getPendingProbeAgeMs() {
    return Math.max(0, clock.now() - probeSentAt);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failed probe has also passed through the queue.
  private void sendProbe() {
    probeSentAt = clock.now();
    probe
        .get()
        .whenComplete((_, _) -> {
          if (getPendingProbeAgeMs() > TARGET_DELAY_MS) {
            sendProbe();
          } else {
            probeSentAt = NEVER;
            delayedSince = NEVER;
          }
        });
  }
}
