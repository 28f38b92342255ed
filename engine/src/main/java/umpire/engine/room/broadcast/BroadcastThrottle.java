package umpire.engine.room.broadcast;

import java.util.Optional;
import umpire.engine.room.state.RoomClock;

/**
 * Limits how often a large room sends frames to all subscribers, which after every command would
 * cost the square of the seat count. A broadcast happens when the deadline changes, or at an
 * interval of one millisecond for each seat. Intervals are aligned to the clock, so a frame's
 * arrival time reveals nothing of moves that its viewer cannot see.
 */
final class BroadcastThrottle {
  private static final int MAX_UNTHROTTLED_SEATS = 32;

  private long nextBroadcastTime = RoomClock.NEVER;
  private Optional<Long> lastDeadline = Optional.empty();

  /** Returns whether a broadcast may happen now. If not, schedules one. */
  boolean tryAcquire(int seatCount, long now, Optional<Long> deadline) {
    boolean allowed =
        seatCount <= MAX_UNTHROTTLED_SEATS
            || now >= nextBroadcastTime
            || !deadline.equals(lastDeadline);
    nextBroadcastTime =
        allowed ? RoomClock.NEVER : Math.min(nextBroadcastTime, (now / seatCount + 1) * seatCount);
    lastDeadline = deadline;
    return allowed;
  }

  long getNextWakeTime() {
    return nextBroadcastTime;
  }
}
