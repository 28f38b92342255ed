package umpire.testkit;

import java.util.List;
import java.util.Optional;
import umpire.api.Effect;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.journal.SideWrite;

/**
 * The result of a match, or of a duel in a world, as it is stored for its players' histories.
 *
 * @param rated whether it may change ratings
 */
public record RecordedResult(boolean rated, Outcome outcome, List<Side> sides) {
  /**
   * One participant.
   *
   * @param player the {@link Player#id}, or empty for a bot
   */
  public record Side(int seat, Optional<String> player, List<Effect.Stake> stakes) {}

  static RecordedResult from(SideWrite.PlayerResult stored) {
    return new RecordedResult(
        stored.rated(),
        stored.result().outcome(),
        Lists.map(
            stored.result().sides(), side -> new Side(side.seat(), side.player(), side.stakes())));
  }
}
