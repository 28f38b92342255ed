package umpire.api;

import java.time.Duration;

/**
 * What happens to a player who stays offline during a match. Time offline adds up toward the grace
 * time. With fixed seating and any policy but {@link Ignored}, the match clock is paused while no
 * person is online.
 */
public sealed interface Absence {
  /** Nothing: the seat waits for them. */
  record Ignored() implements Absence {}

  /** After the grace time the game gets {@link Event.Left}. */
  record Leaves(Duration grace) implements Absence {}

  /**
   * After the grace time, or on leaving or being kicked, the bot of this level takes the seat and
   * the game gets {@link Event.BotSeated}. The player becomes a spectator.
   */
  record Replaced(Duration grace, String level) implements Absence {}
}
