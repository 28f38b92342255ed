package umpire.testkit.simulate;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;
import umpire.api.Chance;
import umpire.testkit.Ledger;
import umpire.testkit.simulate.check.ClockCheck;
import umpire.testkit.simulate.check.DeployCheck;
import umpire.testkit.simulate.check.FrameCheck;
import umpire.testkit.simulate.check.InvariantViolation;
import umpire.testkit.simulate.check.KickCheck;
import umpire.testkit.simulate.check.LedgerCheck;
import umpire.testkit.simulate.check.MoveCheck;
import umpire.testkit.simulate.check.ReplayCheck;
import umpire.testkit.simulate.check.ReplayedMatch;
import umpire.testkit.simulate.check.ResultCheck;
import umpire.testkit.simulate.check.RulesErrorCheck;
import umpire.testkit.simulate.check.Timeline;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.leak.LeakCheck;
import umpire.testkit.simulate.trace.Trace;

/** Runs every check on the trace of a finished run. */
final class InvariantChecker<O, S, M, V> {
  private final SimulationConfig<O, S, M, V> config;
  private final GameUnderTest<O, S, M, V> game;
  private final Trace trace;
  private final SequencedMap<String, Timeline> timelinesByRoom = new LinkedHashMap<>();

  /** Replays the journal of each room. Throws {@link InvariantViolation} if a replay fails. */
  InvariantChecker(SimulationConfig<O, S, M, V> config, Trace trace) {
    this.config = config;
    this.trace = trace;
    game = config.game();
    for (String roomId : game.listRoomIds()) {
      timelinesByRoom.put(
          roomId, new Timeline(game.getDefinition(), roomId, trace.getJournal(roomId)));
    }
  }

  Timeline getTimeline(String roomId) {
    return requireNonNull(timelinesByRoom.get(roomId));
  }

  /**
   * Returns the number of comparisons of each kind, by report label.
   *
   * @param storedLedger called only if the game has a ledger
   * @param rated whether the run created a rated room
   * @param chance selects the samples of the replay and leak checks
   * @throws InvariantViolation for the first check that fails
   */
  Map<String, Long> checkAll(Supplier<Ledger> storedLedger, boolean rated, Chance chance) {
    var counts = new HashMap<String, Long>();
    if (game.hasLedger()) {
      counts.put(
          "transfers checked",
          LedgerCheck.checkTransfers(
              timelinesByRoom, trace.getWrites(), storedLedger.get(), config.ledgerAssertion()));
    }
    for (Timeline timeline : timelinesByRoom.values()) {
      RulesErrorCheck.checkNotAborted(timeline);
      DeployCheck.checkWrites(timeline, trace);
      MoveCheck.checkCommands(timeline, trace);
      for (ReplayedMatch match : timeline.getMatches()) {
        ReplayCheck.checkDeterminism(game.getVersions().all(), timeline, match, chance);
      }
      counts.merge("frames checked", FrameCheck.checkFrames(timeline, trace), Long::sum);
      ClockCheck.checkClocks(timeline, trace);
      KickCheck.checkKicks(timeline, trace);
      if (!game.isWorld()) {
        ResultCheck.checkResults(timeline, trace, rated);
      }
      for (ReplayedMatch match : timeline.getMatches()) {
        counts.merge(
            "secrets varied",
            LeakCheck.checkSecrets(game, config.stateVariation(), match, chance),
            Long::sum);
      }
    }
    return counts;
  }
}
