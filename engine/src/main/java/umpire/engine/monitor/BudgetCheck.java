package umpire.engine.monitor;

import java.util.Arrays;
import java.util.stream.Stream;

/** The check that {@link BudgetInstrumenter} adds to a game's classes. */
public final class BudgetCheck {
  /** Not a flag, so that a call that never returns doesn't slow down the other threads' checks. */
  private static volatile MonitoredThread[] abortedThreads = {};

  private BudgetCheck() {}

  /** Throws {@link BudgetExceededError} if the current thread's call has been aborted. */
  public static void checkBudget() {
    if (abortedThreads.length > 0) {
      checkCurrentThread();
    }
  }

  static synchronized void addThread(MonitoredThread thread) {
    abortedThreads =
        Stream.concat(Arrays.stream(abortedThreads), Stream.of(thread))
            .toArray(MonitoredThread[]::new);
  }

  static synchronized void removeThread(MonitoredThread thread) {
    abortedThreads =
        Arrays.stream(abortedThreads)
            .filter(other -> !other.equals(thread))
            .toArray(MonitoredThread[]::new);
  }

  private static void checkCurrentThread() {
    for (MonitoredThread aborted : abortedThreads) {
      if (aborted.getThread().equals(Thread.currentThread())) {
        aborted.throwUnlessInitializing();
      }
    }
  }
}
