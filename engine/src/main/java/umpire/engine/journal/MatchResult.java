package umpire.engine.journal;

import java.util.List;
import java.util.Optional;
import umpire.api.Effect;
import umpire.api.Outcome;
import umpire.engine.json.RawJson;

/**
 * The result of a match, or of a duel in a world, for its players' histories. It holds no display
 * name. The component names are part of the stored format.
 *
 * @param options the match's options; empty for a duel
 */
public record MatchResult(Outcome outcome, Optional<RawJson> options, List<Side> sides) {
  /**
   * One seat.
   *
   * @param player empty for a bot
   */
  public record Side(int seat, Optional<String> player, List<Effect.Stake> stakes) {}

  /** Returns the sides that are not bots. */
  public List<Side> getHumanSides() {
    return sides.stream().filter(side -> side.player().isPresent()).toList();
  }

  public boolean isWonBy(Side side) {
    return outcome.winners().contains(side.seat());
  }

  public boolean isLostBy(Side side) {
    return !outcome.winners().isEmpty() && !isWonBy(side);
  }
}
