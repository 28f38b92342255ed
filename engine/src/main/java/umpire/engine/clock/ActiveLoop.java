package umpire.engine.clock;

import java.util.LinkedHashSet;
import java.util.NavigableSet;
import java.util.SequencedSet;
import java.util.TreeSet;
import umpire.engine.spi.EventLoop;

/** Adds an {@link ActiveClock} to one event loop: its heartbeat, its holds and its timers. */
final class ActiveLoop implements EventLoop {
  private static final long NO_CHECK = Long.MAX_VALUE;

  private final ActiveClock clock;
  private final int index;
  private final EventLoop baseLoop;
  private final SequencedSet<Hold> holds = new LinkedHashSet<>();

  private final NavigableSet<Timer> timers = new TreeSet<>();
  private long timerCount;

  /** All timers share one timer of the base loop, which is set for this active time. */
  private long checkTime = NO_CHECK;

  private Runnable cancelCheck = () -> {};

  ActiveLoop(ActiveClock clock, int index, EventLoop baseLoop) {
    this.clock = clock;
    this.index = index;
    this.baseLoop = baseLoop;
  }

  @Override
  public long now() {
    return baseLoop.now();
  }

  @Override
  public void execute(Runnable task) {
    baseLoop.execute(task);
  }

  @Override
  public Runnable schedule(long delayMs, Runnable task) {
    return baseLoop.schedule(delayMs, task);
  }

  @Override
  public long getActiveTime() {
    return clock.getTime();
  }

  @Override
  public Runnable scheduleAtActiveTime(long activeTime, Runnable task) {
    var timer = new Timer(activeTime, timerCount++, task);
    timers.add(timer);
    scheduleCheck();
    return () -> timers.remove(timer);
  }

  @Override
  public Runnable holdActiveTime() {
    var hold = new Hold(clock.getTime() + ActiveClock.MAX_HOLD_ADVANCE_MS);
    holds.add(hold);
    return () -> holds.remove(hold);
  }

  @Override
  public boolean hasRecentStall() {
    return clock.hasRecentStall();
  }

  void scheduleHeartbeat() {
    baseLoop.schedule(ActiveClock.HEARTBEAT_INTERVAL_MS, this::runHeartbeat);
  }

  private void runHeartbeat() {
    if (clock.recordHeartbeat(index, holds.isEmpty() ? Long.MAX_VALUE : holds.getFirst().limit)) {
      scheduleHeartbeat();
    }
    scheduleCheck();
  }

  /**
   * A check that is now too early is left to run, so cancelling a timer never reschedules it. While
   * the clock is frozen, a timer that is not due waits for a later heartbeat to call this.
   */
  private void scheduleCheck() {
    long dueTime = timers.isEmpty() ? NO_CHECK : timers.first().dueTime;
    if (dueTime < checkTime) {
      long time = clock.getTime();
      if (dueTime <= time || time != clock.getLimit()) {
        cancelCheck.run();
        checkTime = dueTime;
        cancelCheck = baseLoop.schedule(Math.max(0, dueTime - time), this::runDueTimers);
      }
    }
  }

  private void runDueTimers() {
    long time = clock.getTime();
    long firstNewSequence = timerCount;
    try {
      while (!timers.isEmpty()
          && timers.first().dueTime <= time
          && timers.first().sequence < firstNewSequence) {
        timers.removeFirst().task.run();
      }
    } finally {
      checkTime = NO_CHECK;
      scheduleCheck();
    }
  }

  /** Not a record, because two holds with the same limit are distinct. */
  private static final class Hold {
    final long limit;

    Hold(long limit) {
      this.limit = limit;
    }
  }

  /** Timers with the same {@code dueTime} run in the order of {@code sequence}. */
  private record Timer(long dueTime, long sequence, Runnable task) implements Comparable<Timer> {
    @Override
    public int compareTo(Timer other) {
      return dueTime != other.dueTime
          ? Long.compare(dueTime, other.dueTime)
          : Long.compare(sequence, other.sequence);
    }
  }
}
