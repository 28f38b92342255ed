package umpire.engine.protocol.http;

import java.util.List;

/** A player's totals in each game in which they have finished a match. */
public record Career(List<Standing> games) {
  /**
   * The totals for one game.
   *
   * @param wins counts rated and unrated matches, as {@code losses} and {@code draws} do
   * @param rated the number of rated results
   * @param chart the rating before each of the latest rated results, then the current rating
   * @param chartTimes the epoch milliseconds at which each of those results ended
   * @param opponentsNeeded the number of qualifying opponents that the player lacks. The rating is
   *     provisional unless it is 0
   */
  public record Standing(
      String game,
      long wins,
      long losses,
      long draws,
      long rated,
      int rating,
      List<Integer> chart,
      List<Long> chartTimes,
      int opponentsNeeded) {}
}
