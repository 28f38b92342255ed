package umpire.engine.spi;

import java.util.concurrent.Executor;

/** One thread, with its clock and timers. */
public interface EventLoop extends Executor {
  /** Returns milliseconds since 1970. The value never decreases. */
  long now();

  /**
   * Returns a time that stands still while the server cannot hear its players. Match clocks and
   * absence timers run on it. It never decreases, and never runs faster than {@link #now}.
   */
  default long getActiveTime() {
    return now();
  }

  /**
   * Runs {@code task} on this thread after {@code delayMs}.
   *
   * @return an action that cancels the task
   */
  Runnable schedule(long delayMs, Runnable task);

  /**
   * Runs {@code task} once {@link #getActiveTime} has reached {@code activeTime}. Only this loop's
   * thread may call this method or its result.
   *
   * @return an action that cancels the task
   */
  default Runnable scheduleAtActiveTime(long activeTime, Runnable task) {
    return schedule(Math.max(0, activeTime - getActiveTime()), task);
  }

  /**
   * Reports that players are waiting for something outside the loops, such as a commit. The active
   * time freezes unless the hold is released soon. Only this loop's thread may call this method or
   * its result.
   *
   * @return an action that releases the hold
   */
  default Runnable holdActiveTime() {
    return () -> {};
  }

  /** Returns whether the active time has just been frozen for so long that clients may time out. */
  default boolean hasRecentStall() {
    return false;
  }
}
