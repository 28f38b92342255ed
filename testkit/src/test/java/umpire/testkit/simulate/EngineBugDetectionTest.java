package umpire.testkit.simulate;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import umpire.api.Manifest;
import umpire.api.World;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.SideWrite;
import umpire.engine.shard.ShardContext;

/**
 * Each test imitates one bug in the engine, and expects a simulation of a correct game to report
 * it.
 */
class EngineBugDetectionTest {
  /** A simulation stops at its first failure, so most tests play far fewer seeds. */
  private static final int MAX_SEEDS = 3000;

  private static void assertDetected(
      Simulation<?, ?, ?, ?> simulation,
      UnaryOperator<ShardContext> bug,
      String... expectedFragments) {
    assertThatThrownBy(() -> simulation.decorateContext(bug).run(MAX_SEEDS))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll(expectedFragments);
  }

  private static UnaryOperator<ShardContext> omitLoadedEntries(Class<? extends JournalEntry> type) {
    return EngineBugs.filterLoadedEntries(
        entries -> entries.stream().filter(entry -> !type.isInstance(entry)).toList());
  }

  @Test
  void detectsAbortOfSuspendedMatch() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        EngineBugs::abortSuspendedMatch,
        "a restart or a deploy changed a match",
        "stored a write while its rules were missing");
  }

  @Test
  void detectsClockThatRunsDuringStall() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        EngineBugs::ignoreStalls,
        "a player lost time",
        "the server stalls");
  }

  @Test
  void detectsRoomThatRemembersTooFewCommands() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        EngineBugs.filterLoadedEntries(entries -> {
          var retained = new ArrayList<>(entries);
          entries.reversed().stream()
              .filter(JournalEntry.CommandAccepted.class::isInstance)
              .skip(32)
              .forEach(retained::remove);
          return retained;
        }),
        "Accepted twice",
        "commands, and loses the replies");
  }

  @Test
  void detectsLostChatLine() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        EngineBugs.mapSideWrites(
            write -> write instanceof SideWrite.ChatMessage ? List.of() : List.of(write)),
        "chat lines are not stored");
  }

  @Test
  void detectsKickThatRestartForgets() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        omitLoadedEntries(JournalEntry.Kicked.class),
        "a kicked player kept access",
        "A chat line from after the kick");
  }

  @Test
  void detectsKickedPlayerWhoRejoins() {
    var hostedWorld =
        new RaffleWorld() {
          @Override
          public Manifest manifest() {
            return super.manifest().withWorld(new World(false, List.of()));
          }
        };

    assertDetected(
        Simulation.of(hostedWorld).seats(2, 2),
        omitLoadedEntries(JournalEntry.Kicked.class),
        "has a seat after being kicked");
  }

  @Test
  void detectsRatedResultThatIsStoredTwice() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        EngineBugs.mapSideWrites(write ->
            write instanceof SideWrite.PlayerResult result && result.rated()
                ? List.of(
                    result,
                    new SideWrite.PlayerResult(
                        result.id(), result.game(), result.at() + 1, true, result.result()))
                : List.of(write)),
        "a stored result is wrong",
        "must have one result");
  }

  @Test
  void detectsRatedRoomThatRestartMakesUnrated() {
    assertDetected(
        Simulation.of(new SealedBidGame()),
        omitLoadedEntries(JournalEntry.MarkedRated.class),
        "a stored result is wrong");
  }

  @Test
  void detectsRoomFailureInGameWithLedger() {
    var hasFailed = new AtomicBoolean();
    assertDetected(
        Simulation.of(new RaffleWorld()),
        EngineBugs.mapSideWrites(write -> {
          if (write instanceof SideWrite.SeatTaken && !hasFailed.getAndSet(true)) {
            throw new IllegalStateException("a planted bug");
          }
          return List.of(write);
        }),
        "seed 1: the room failed",
        "UNAVAILABLE while the store was working");
  }
}
