package umpire.engine.room.state;

import umpire.engine.spi.EventLoop;

/**
 * A room's times: the loop time, which is the event loop's active time, sampled once for each
 * input; the match time, which counts milliseconds of play and can be paused; and the epoch time,
 * for timestamps.
 */
public final class RoomClock {
  /** A wake time that is never reached. */
  public static final long NEVER = Long.MAX_VALUE;

  private final EventLoop loop;
  private long now;
  private long matchTime;
  private boolean paused;

  RoomClock(EventLoop loop) {
    this.loop = loop;
    now = loop.getActiveTime();
  }

  /** Returns milliseconds since 1970. Unlike {@link #now}, it includes stalls. */
  public long getEpochTime() {
    return loop.now();
  }

  /** Returns the loop time at the start of the current input. */
  public long now() {
    return now;
  }

  public long getMatchTime() {
    return matchTime;
  }

  public boolean isPaused() {
    return paused;
  }

  /** Returns the loop time at which the match time reaches {@code target}, or {@link #NEVER}. */
  public long toLoopTime(long target) {
    long delay = Math.max(target, matchTime) - matchTime;
    return target == NEVER || (paused && delay > 0) || delay > NEVER - now ? NEVER : now + delay;
  }

  void advance() {
    long loopTime = loop.getActiveTime();
    if (!paused) {
      matchTime += loopTime - now;
    }
    now = loopTime;
  }

  void setMatchTime(long matchTime) {
    this.matchTime = matchTime;
  }

  void setPaused(boolean paused) {
    this.paused = paused;
  }
}
