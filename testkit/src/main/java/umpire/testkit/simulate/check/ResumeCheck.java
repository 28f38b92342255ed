package umpire.testkit.simulate.check;

import umpire.engine.json.RawJson;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * Checks that a match continues unchanged when its room is loaded. Every deployed version has the
 * same rules, so {@code Game.resume} has nothing to adapt.
 */
final class ResumeCheck {
  private ResumeCheck() {}

  /**
   * Checks the checkpoint that a room {@code stored} when it upgraded the match of {@code state}.
   */
  static void checkUpgrade(
      GameDefinition game, MatchSetup setup, ReplayedRoom state, Checkpoint stored) {
    checkResume(game, setup, state);
    ReplayCheck.requireEqual(
        state.match().orElseThrow().createCheckpoint().state(),
        stored.state(),
        state.position(),
        "The state after a deploy differs from the replayed state. "
            + ReplayCheck.DETERMINISM_HINT);
  }

  /** Restores and resumes the match of {@code state}, as a room does when it is loaded. */
  static void checkResume(GameDefinition game, MatchSetup setup, ReplayedRoom state) {
    try {
      Checkpoint checkpoint = state.match().orElseThrow().createCheckpoint();
      Match restored =
          Match.restore(game.createReader(game.getManifest().version()), setup, checkpoint);
      Match resumed = restored.resume(setup.options());
      requireUnchanged(
          checkpoint.state(),
          resumed.createCheckpoint().state(),
          state,
          "Game.resume must return an equal state if the rules and their data are unchanged.");
      RawJson options = game.resumeOptions(setup.options());
      requireUnchanged(
          options,
          game.resumeOptions(options),
          state,
          "Game.resumeOptions must return its own result unchanged.");
    } catch (RulesError error) {
      throw RulesErrorCheck.toViolation(state.position(), error);
    }
  }

  private static void requireUnchanged(
      RawJson before, RawJson after, ReplayedRoom state, String message) {
    if (!before.equals(after)) {
      throw new InvariantViolation(
          Invariant.DEPLOY_SAFETY,
          state.position(),
          message + TraceFormatter.formatDiff("before", before.json(), "after", after.json()));
    }
  }
}
