package umpire.engine.room;

import java.util.Optional;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.journal.RulesStamp;
import umpire.engine.match.GameCatalog;
import umpire.engine.replay.Suspension;
import umpire.engine.replay.SuspensionException;
import umpire.engine.room.inventory.EffectApplier;
import umpire.engine.room.play.MatchRecovery;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;

/**
 * Tells what a server with the games of {@code catalog} would do with a stored match. It loads the
 * match as a room does, and stores nothing.
 */
public record MatchInspector(GameCatalog catalog, EventLoop loop) {
  /**
   * What would become of a match.
   *
   * @param stored the game and version under which it was last played
   * @param fingerprint that of the code under which it was last played, if it is known
   */
  public record Verdict(
      GameVersion stored, Optional<String> fingerprint, Optional<Suspension> suspension) {}

  /** {@code loaded} must have an unfinished match. */
  public Verdict inspectRoom(String roomId, LoadedRoom loaded) {
    RoomState state = RoomFactory.readState(roomId, catalog, loop, loaded);
    GameVersion stored = state.findMatchVersion().orElseThrow();
    var effectApplier = new EffectApplier(state);
    var recovery =
        new MatchRecovery(
            state,
            catalog,
            new MatchRunner(state, catalog, effectApplier, EngineMetrics.NONE),
            effectApplier);
    return new Verdict(
        stored,
        state.findRules().map(RulesStamp::fingerprint),
        recovery.recoverMatch(loaded) instanceof Decision.Suspend(SuspensionException failure)
            ? Optional.of(failure.getSuspension())
            : Optional.empty());
  }
}
