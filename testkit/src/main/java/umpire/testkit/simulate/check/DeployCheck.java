package umpire.testkit.simulate.check;

import umpire.api.Outcome;
import umpire.engine.journal.Occupant;
import umpire.engine.match.Match;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.testkit.simulate.trace.Commit;
import umpire.testkit.simulate.trace.Delivery;
import umpire.testkit.simulate.trace.Trace;

/**
 * Checks that a match is suspended exactly while its rules are missing, that it then stores nothing
 * and refuses every command, and that the server ends no match while a player is online.
 */
public final class DeployCheck {
  private DeployCheck() {}

  public static void checkWrites(Timeline timeline, Trace trace) {
    for (Commit commit : trace.listCommits(timeline.getRoomId())) {
      requireThat(
          !commit.server().rulesMissing(),
          timeline.getStateAt((int) commit.write().nextPosition()),
          "The room stored a write while its rules were missing.");
    }
    for (ReplayedMatch match : timeline.getMatches()) {
      match
          .finalState()
          .endEntry()
          .ifPresent(end -> {
            boolean mayBeAbandoned =
                match.finalState().occupantsBySeat().values().stream()
                    .noneMatch(
                        occupant -> occupant instanceof Occupant.Person person && person.online());
            requireThat(
                !end.outcome().equals(Outcome.RULES_CHANGED)
                    && (mayBeAbandoned
                        || !end.outcome().equals(Outcome.ABANDONED)
                        || isEndedByRules(match)),
                match.finalState(),
                "The server ended the match with " + end.outcome() + ".");
          });
    }
  }

  /** Checks one message. {@code state} is the room's durable state when it was sent. */
  static void checkDelivery(Timeline timeline, Delivery delivery, ReplayedRoom state) {
    boolean rulesMissing = delivery.server().rulesMissing();
    if (delivery.message() instanceof Message.Frame frame) {
      boolean suspended = frame.room().map(RoomPart::suspended).orElse(rulesMissing);
      if (suspended && !rulesMissing) {
        // The room only logs the cause, so this reproduces it. A suspended match is the last one.
        ResumeCheck.checkResume(
            timeline.getDefinition(), timeline.getMatches().getLast().setup(), state);
      }
      requireThat(
          suspended == rulesMissing,
          state,
          rulesMissing
              ? "The match is not suspended, although its rules are missing."
              : "The match is suspended, although its rules are installed. See the log for the"
                  + " cause. "
                  + ReplayCheck.DETERMINISM_HINT);
      requireThat(
          !suspended
              || frame.match().map(part -> part.held() && part.view().isEmpty()).orElse(true),
          state,
          "A frame of a suspended match has a view or a running clock.");
    } else if (rulesMissing && delivery.message() instanceof Message.Failure failure) {
      requireThat(
          failure.id().isEmpty()
              || delivery.isUnavailable()
              || failure.code().equals(Refusal.SUSPENDED),
          state,
          "A suspended room refused a command with " + failure.code() + " instead of SUSPENDED.");
    }
  }

  private static boolean isEndedByRules(ReplayedMatch match) {
    return match.finalState().match().flatMap(Match::getOutcome).isPresent();
  }

  private static void requireThat(boolean condition, ReplayedRoom state, String message) {
    if (!condition) {
      throw new InvariantViolation(Invariant.DEPLOY_SAFETY, state.position(), message);
    }
  }
}
