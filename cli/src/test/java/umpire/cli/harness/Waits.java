package umpire.cli.harness;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Polls for conditions. */
public final class Waits {
  /** Long enough that a loaded machine does not fail a test. */
  public static final Duration TIMEOUT = Duration.ofMinutes(3);

  private Waits() {}

  /** Throws {@link AssertionError} unless {@code condition} holds within {@link #TIMEOUT}. */
  public static void waitUntil(Supplier<String> description, BooleanSupplier condition) {
    waitUntil(description, TIMEOUT, Duration.ofMillis(20), condition);
  }

  public static void waitUntil(
      Supplier<String> description,
      Duration timeout,
      Duration pollInterval,
      BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(timeout);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(deadline)) {
        throw new AssertionError(
            "timed out after " + timeout.toSeconds() + " s waiting for " + description.get());
      }
      sleepMs(pollInterval.toMillis());
    }
  }

  /** Throws {@link CancellationException} if the thread is interrupted. */
  public static void sleepMs(long durationMs) {
    try {
      Thread.sleep(durationMs);
    } catch (InterruptedException _) {
      throw new CancellationException();
    }
  }
}
