package umpire.cli.serve;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Exits the process if start-up blocks after another thread has died, as it does when it is waiting
 * for a result from that thread. The death alone is not fatal, because a bug in one recovered match
 * must not keep the server from starting.
 */
public final class StartupWatchdog {
  /** Starts a server. */
  public interface Startup<T> {
    T run() throws IOException;
  }

  private static final Duration GRACE_PERIOD = Duration.ofSeconds(10);

  private StartupWatchdog() {}

  /** Runs {@code startup}. The default handler for uncaught exceptions must already be set. */
  public static <T> T watch(Startup<T> startup) throws IOException {
    var finished = new CountDownLatch(1);
    Thread.UncaughtExceptionHandler logHandler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
      logHandler.uncaughtException(thread, error);
      Thread.ofPlatform().daemon().start(() -> exitUnlessFinished(finished, thread, error));
    });
    try {
      return startup.run();
    } finally {
      finished.countDown();
      Thread.setDefaultUncaughtExceptionHandler(logHandler);
    }
  }

  private static void exitUnlessFinished(CountDownLatch finished, Thread thread, Throwable error) {
    try {
      if (!finished.await(GRACE_PERIOD.toMillis(), TimeUnit.MILLISECONDS)) {
        // The log has the details, without any message that could contain a secret.
        System.err.printf(
            "umpire: start-up is still blocked %d s after thread %s died of %s%n",
            GRACE_PERIOD.toSeconds(), thread.getName(), error.getClass().getName());
        System.exit(1);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
