package umpire.testkit.simulate;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import umpire.api.Chance;
import umpire.engine.protocol.Guest;
import umpire.testkit.simulate.client.RoomPlan;
import umpire.testkit.simulate.game.GameUnderTest;

/** Draws the {@link RoomPlan} of a run. */
final class RoomPlanner {
  private static final int SEEDS_PER_RATED_ROOM = 4;
  private static final int SEEDS_PER_REMATCH = 10;
  private static final int SEEDS_PER_KICK = 4;
  private static final int MAX_KICK_OFFSET = 100;

  private RoomPlanner() {}

  /** Returns a plan for one unrated match, with no bots and no kick. */
  static RoomPlan drawPlainPlan(SimulationConfig<?, ?, ?, ?> config, Chance chance) {
    int seatCount = chance.between(config.minSeats(), config.maxSeats());
    return new RoomPlan(config.encodeOptions(), seatCount, 0, List.of(), 1, Optional.empty());
  }

  /** Returns a plan that may have bots, rematches, and either a kick or a rated room. */
  static RoomPlan drawVariedPlan(SimulationConfig<?, ?, ?, ?> config, Chance chance) {
    GameUnderTest<?, ?, ?, ?> game = config.game();
    int seatCount = chance.between(config.minSeats(), config.maxSeats());
    int matchCount =
        game.hasLobby() && chance.below(SEEDS_PER_REMATCH) == 0
            ? chance.pick(List.of(2, 2, 2, 3))
            : 1;
    if (config.allowsRatedRoom() && chance.below(SEEDS_PER_RATED_ROOM) == 0) {
      List<Guest> players = List.of(createGuest(0), createGuest(1));
      return new RoomPlan(
          config.encodeOptions(), seatCount, 0, players, matchCount, Optional.empty());
    }
    int botCount =
        game.hasBots() && !game.isWorld()
            ? (int) IntStream.range(1, seatCount).filter(_ -> chance.below(4) == 0).count()
            : 0;
    Optional<Integer> kickOffset =
        chance.below(SEEDS_PER_KICK) == 0
            ? Optional.of(chance.pick(List.of(0, chance.below(MAX_KICK_OFFSET))))
            : Optional.empty();
    return new RoomPlan(
        config.encodeOptions(), seatCount, botCount, List.of(), matchCount, kickOffset);
  }

  static Guest createGuest(int index) {
    return new Guest("player-" + index, "Player " + (char) ('A' + index % 26));
  }
}
