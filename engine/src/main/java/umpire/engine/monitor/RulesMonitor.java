package umpire.engine.monitor;

import java.util.function.Supplier;

/**
 * Every call into a game's code passes through this class, which publishes it to the {@link
 * RulesWatchdog}. It reads no clock, and takes no lock unless the call is aborted.
 */
public final class RulesMonitor {
  private RulesMonitor() {}

  /**
   * Calls {@code rules}, which runs code of {@code game}. A nested call shares the budget of the
   * outermost one.
   *
   * @throws BudgetExceededError if the call was aborted, whatever {@code rules} returned or threw
   */
  public static <T> T call(String game, Supplier<T> rules) {
    MonitoredThread thread = MonitoredThread.getCurrent();
    if (!thread.tryBeginCall(game)) {
      return rules.get();
    }
    try {
      return rules.get();
    } finally {
      thread.endCall();
    }
  }

  /** Calls {@code action}, and attributes its calls into a game's code to {@code scope}. */
  public static <T> T callInScope(RoomScope scope, Supplier<T> action) {
    MonitoredThread thread = MonitoredThread.getCurrent();
    RoomScope outerScope = thread.swapScope(scope);
    try {
      return action.get();
    } finally {
      thread.swapScope(outerScope);
    }
  }

  /** As {@link #callInScope}, for an action with no result. */
  public static void runInScope(RoomScope scope, Runnable action) {
    callInScope(
        scope,
        () -> {
          action.run();
          return scope;
        });
  }
}
