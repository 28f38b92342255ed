package umpire.cli.serve;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Closes a server when the JVM exits. */
public final class ShutdownHook {
  private ShutdownHook() {}

  /**
   * Runs {@code close} at exit for at most {@code timeout}, so that a hung store cannot keep the
   * process alive. Everything that was acknowledged is already stored.
   */
  public static void register(Runnable close, Duration timeout) {
    Runnable hook =
        () ->
            CompletableFuture.runAsync(close, task -> new Thread(task).start())
                .completeOnTimeout(null, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
  }
}
