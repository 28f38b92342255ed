package umpire.engine.clock;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import umpire.engine.spi.EventLoop;

/**
 * The {@linkplain EventLoop#getActiveTime active time} of a process. Its loops share it, because a
 * player's socket and their room may be on different loops.
 *
 * <p>Each loop has a heartbeat, and at most {@link #MAX_ADVANCE_MS} of active time pass between two
 * heartbeats of any loop. The clock therefore freezes during a stall with no thread having to
 * detect it, and slows down, without stopping, while the loops are overloaded. Any thread may use
 * it.
 */
public final class ActiveClock {
  public static final long HEARTBEAT_INTERVAL_MS = 50;

  /** The most active time that one stall of a loop, or of the process, can take from a player. */
  public static final long MAX_ADVANCE_MS = 150;

  /** The most active time that passes during one {@link EventLoop#holdActiveTime}. */
  public static final long MAX_HOLD_ADVANCE_MS = 250;

  /** A freeze of this length can make a client close its socket: it waits 4 s for an answer. */
  static final long LONG_STALL_MS = 3_500;

  /** The active time for which a long stall counts as recent. */
  static final long RECENT_STALL_MS = 5_000;

  /** The age of its last heartbeat at which a loop counts as blocked. */
  static final long BLOCKED_LOOP_MS = 500;

  private static final long NO_LIMIT = Long.MAX_VALUE;

  /**
   * The active time is {@code min(now - offsetMs, limit)}.
   *
   * @param frozenAt the active time of the latest freeze
   * @param frozenMs the duration of that freeze
   * @param recentUntil the active time until which the latest long stall is recent
   */
  private record State(long offsetMs, long limit, long frozenAt, long frozenMs, long recentUntil) {
    long getTime(long now) {
      return Math.min(now - offsetMs, limit);
    }

    /** Moves the time by which {@code now} exceeds the limit into the offset. */
    State absorbStall(long now) {
      long stallMs = now - offsetMs - getTime(now);
      if (stallMs == 0) {
        return this;
      }
      long totalMs = stallMs + (frozenAt == limit ? frozenMs : 0);
      return new State(
          offsetMs + stallMs,
          limit,
          limit,
          totalMs,
          totalMs >= LONG_STALL_MS ? limit + RECENT_STALL_MS : recentUntil);
    }

    State withLimit(long newLimit) {
      return new State(offsetMs, newLimit, frozenAt, frozenMs, recentUntil);
    }
  }

  private final EventLoop timeSource;
  private final List<ActiveLoop> loops;
  private final long[] limitsByLoop;
  private final long[] heartbeatTimesByLoop;

  /** Must be read before the time source, so that the active time never decreases. */
  private volatile State state = new State(0, NO_LIMIT, 0, 0, Long.MIN_VALUE);

  private boolean running;

  /** Creates a clock that follows {@link EventLoop#now} of {@code baseLoops} until it starts. */
  public ActiveClock(List<? extends EventLoop> baseLoops) {
    timeSource = baseLoops.getFirst();
    limitsByLoop = new long[baseLoops.size()];
    heartbeatTimesByLoop = new long[baseLoops.size()];
    loops =
        IntStream.range(0, baseLoops.size())
            .mapToObj(index -> new ActiveLoop(this, index, baseLoops.get(index)))
            .toList();
  }

  /** Returns a loop with this clock for each base loop, in the same order. */
  public List<EventLoop> getLoops() {
    return List.copyOf(loops);
  }

  /** Starts the heartbeats. Must not be called again before {@link #stop}. */
  public synchronized void start() {
    running = true;
    long now = timeSource.now();
    long limit = state.getTime(now) + MAX_ADVANCE_MS;
    Arrays.fill(limitsByLoop, limit);
    Arrays.fill(heartbeatTimesByLoop, now);
    state = state.withLimit(limit);
    loops.forEach(ActiveLoop::scheduleHeartbeat);
  }

  /** Ends the heartbeats. The active time then runs at the rate of {@link EventLoop#now}. */
  public synchronized void stop() {
    running = false;
    state = state.absorbStall(timeSource.now()).withLimit(NO_LIMIT);
  }

  /** Returns whether the loop at {@code loopIndex} has stopped running its heartbeats. */
  public synchronized boolean isLoopBlocked(int loopIndex) {
    return running && timeSource.now() - heartbeatTimesByLoop[loopIndex] >= BLOCKED_LOOP_MS;
  }

  long getTime() {
    return state.getTime(timeSource.now());
  }

  /** Returns the active time at which the clock freezes unless heartbeats extend it. */
  long getLimit() {
    return state.limit;
  }

  boolean hasRecentStall() {
    State current = state;
    long now = timeSource.now();
    return current.getTime(now) < current.absorbStall(now).recentUntil;
  }

  /**
   * Records a heartbeat of the loop at {@code loopIndex}. Returns false if the clock has stopped.
   *
   * @param holdLimit the active time that the loop's oldest hold allows
   */
  synchronized boolean recordHeartbeat(int loopIndex, long holdLimit) {
    if (running) {
      long now = timeSource.now();
      heartbeatTimesByLoop[loopIndex] = now;
      limitsByLoop[loopIndex] = Math.min(state.getTime(now) + MAX_ADVANCE_MS, holdLimit);
      state = state.absorbStall(now).withLimit(Arrays.stream(limitsByLoop).min().orElseThrow());
    }
    return running;
  }
}
