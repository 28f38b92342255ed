package umpire.testkit.simulate.check;

import java.util.List;
import java.util.Optional;
import umpire.api.Chance;
import umpire.api.Outcome;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.json.RawJson;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.engine.replay.MatchReplayer;
import umpire.engine.replay.TranscriptVerifier;
import umpire.testkit.simulate.trace.JournalPosition;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * Checks that a match depends only on its setup and events, and that restoring a checkpoint is
 * equivalent to replaying the events before it.
 */
public final class ReplayCheck {
  static final String DETERMINISM_HINT =
      "Check that the rules do not read a clock, use randomness other than context.chance(),"
          + " depend on anything but their arguments, or mutate a state in place.";

  private static final int CHECKPOINT_SAMPLE_COUNT = 6;

  private ReplayCheck() {}

  /**
   * Checks {@code match}, one of {@code timeline}. {@code chance} selects the sampled checkpoints.
   */
  public static void checkDeterminism(
      GameCatalog catalog, Timeline timeline, ReplayedMatch match, Chance chance) {
    List<ReplayedEvent> events = match.events();
    if (events.isEmpty()) {
      return;
    }
    for (int sample = 0; sample < CHECKPOINT_SAMPLE_COUNT; sample++) {
      checkCheckpoint(timeline.getDefinition(), match.setup(), chance.pick(events));
    }
    match
        .finalState()
        .endEntry()
        .ifPresent(end -> {
          checkEndEntry(match, end);
          if (timeline.getDefinition().getManifest().disclosed()) {
            checkTranscript(catalog, timeline, match);
          }
        });
  }

  private static void checkCheckpoint(
      GameDefinition definition, MatchSetup setup, ReplayedEvent replayed) {
    Checkpoint checkpoint = replayed.before().createCheckpoint();
    Match restored =
        Match.restore(
            definition.createReader(definition.getManifest().version()), setup, checkpoint);
    String message =
        "After a restore from a checkpoint, the last event produces a different state. "
            + DETERMINISM_HINT;
    try {
      requireEqual(
          replayed.after().createCheckpoint().state(),
          restored.replayEvent(replayed.event(), replayed.timeMs()).createCheckpoint().state(),
          replayed.position(),
          message);
    } catch (RulesError error) {
      throw new InvariantViolation(Invariant.DETERMINISM, replayed.position(), message, error);
    }
    requireEqual(
        checkpoint.state(),
        restored.createCheckpoint().state(),
        replayed.position(),
        "The last event mutates its input state in place.");
  }

  private static void checkEndEntry(ReplayedMatch replayed, JournalEntry.MatchEnded end) {
    Match match = replayed.finalState().match().orElseThrow();
    JournalPosition position = replayed.finalState().position();
    boolean isWalkover =
        replayed.setup().rated() && replayed.finalState().isWalkover(end.outcome());
    Outcome replayedOutcome = match.getOutcome().orElse(Outcome.ABANDONED);
    if (!isWalkover && !replayedOutcome.equals(end.outcome())) {
      throw new InvariantViolation(
          Invariant.DETERMINISM,
          position,
          "The stored outcome is %s, but the replayed outcome is %s. %s"
              .formatted(end.outcome(), replayedOutcome, DETERMINISM_HINT));
    }
    String message = "A stored final view differs from the replayed view. " + DETERMINISM_HINT;
    end.views()
        .forEach((seat, view) ->
            requireEqual(view, match.renderView(Optional.of(seat)).json(), position, message));
    end.publicView()
        .ifPresent(view ->
            requireEqual(view, match.renderView(Optional.empty()).json(), position, message));
  }

  private static void checkTranscript(GameCatalog catalog, Timeline timeline, ReplayedMatch match) {
    // A transcript has no command ids, which are about half of the entries to encode.
    List<JournalEntry> entries =
        timeline.getEntries().stream()
            .limit(match.finalState().position().offset())
            .dropWhile(entry ->
                !(entry instanceof JournalEntry.MatchStarted start
                    && start.setup().equals(match.setup())))
            .filter(entry -> !(entry instanceof JournalEntry.CommandAccepted))
            .toList();
    try {
      var replayer = new MatchReplayer(match.setup().id(), EncodedEntries.encode(entries));
      TranscriptVerifier.verify(catalog, replayer.buildTranscript(catalog));
    } catch (IllegalArgumentException error) {
      throw new InvariantViolation(
          Invariant.DETERMINISM,
          match.finalState().position(),
          "Transcript verification failed: " + error.getMessage());
    }
  }

  static void requireEqual(
      RawJson expected, RawJson actual, JournalPosition position, String message) {
    if (!expected.equals(actual)) {
      throw new InvariantViolation(
          Invariant.DETERMINISM,
          position,
          message
              + TraceFormatter.formatDiff("expected", expected.json(), "actual", actual.json()));
    }
  }
}
