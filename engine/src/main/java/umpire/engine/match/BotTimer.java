package umpire.engine.match;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one bot moves: a fixed delay after the game starts to await its seat. A room and the
 * browser build both use it. Times are match times.
 */
public final class BotTimer {
  /** The play time of a bot that has no move to make. */
  public static final long NEVER = Long.MAX_VALUE;

  private long startTime;
  private long playTime = NEVER;
  private @Nullable SeatView passedView;

  /**
   * Starts the timer if {@code view} awaits a move and it is not running, and cancels it if not.
   *
   * @throws RulesError if {@code game} has no bot of {@code level}
   */
  public void update(GameAdapter game, String level, SeatView view, long matchTime) {
    if (!view.awaited()) {
      reset();
    } else if (playTime == NEVER && !game.guard(() -> view.equals(passedView))) {
      Duration delay =
          game.findBotDelay(level).orElseThrow(() -> new RulesError("there is no bot " + level));
      startTime = matchTime;
      playTime = matchTime + delay.toMillis();
    }
  }

  /** Returns when the bot moves, or {@link #NEVER}. */
  public long getPlayTime() {
    return playTime;
  }

  /** Returns the length of the running delay. */
  public long getDelayMs() {
    return playTime - startTime;
  }

  /** Stops the timer, as when the bot has moved. */
  public void reset() {
    playTime = NEVER;
    passedView = null;
  }

  /**
   * Records that the bot chose no move for {@code view}. The timer restarts when its view changes.
   */
  public void recordPass(SeatView view) {
    playTime = NEVER;
    passedView = view;
  }
}
