package umpire.store;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for a condition that another thread or process makes true. */
public final class Polling {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  private Polling() {}

  public static void waitUntil(String description, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("timed out after " + TIMEOUT + " waiting until " + description);
      }
      LockSupport.parkNanos(5_000_000);
    }
  }

  /** As {@code future.join()}, but throws if that takes longer than the timeout. */
  public static <T> T awaitResult(CompletableFuture<T> future) {
    return future.copy().orTimeout(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS).join();
  }
}
