package umpire.testkit.simulate.check;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Event;
import umpire.engine.journal.Occupant;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;
import umpire.testkit.simulate.trace.JournalPosition;

/**
 * Checks that no match ended with {@code RULES_ERROR}. The room writes the exception only to its
 * log, so this check reproduces it for the failure message.
 */
public final class RulesErrorCheck {
  private static final String LIBRARY_CLASS_REGEX =
      "(java|jdk|tools|umpire\\.api|umpire\\.engine)\\..*";

  private RulesErrorCheck() {}

  public static void checkNotAborted(Timeline timeline) {
    for (ReplayedRoom state : timeline.getStates()) {
      if (state.isAbortedByRulesError()) {
        try {
          state.match().ifPresent(match -> reproduceError(match, state.occupantsBySeat()));
        } catch (RulesError error) {
          throw toViolation(state.position(), error);
        }
        throw new InvariantViolation(
            Invariant.NO_RULES_ERROR, state.position(), "See the log for the cause.");
      }
    }
  }

  /** Describes the exception that {@code error} wraps, with its top stack frame in game code. */
  public static InvariantViolation toViolation(JournalPosition position, RulesError error) {
    Throwable cause = error;
    while (cause instanceof RulesError && cause.getCause() != null) {
      cause = cause.getCause();
    }
    String location =
        Stream.of(cause.getStackTrace())
            .filter(frame -> !frame.getClassName().matches(LIBRARY_CLASS_REGEX))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    String message =
        cause instanceof RulesError ? requireNonNull(cause.getMessage()) : cause + location;
    return new InvariantViolation(Invariant.NO_RULES_ERROR, position, message, cause);
  }

  /** A step that throws has already failed the replay, so this makes the room's other calls. */
  private static void reproduceError(Match match, Map<Integer, Occupant> occupantsBySeat) {
    match.createCheckpoint();
    match.renderView(Optional.empty());
    occupantsBySeat.forEach((seat, occupant) -> {
      if (match.renderView(Optional.of(seat)).awaited() && occupant instanceof Occupant.Bot bot) {
        applyBotMove(match, seat, bot);
      }
    });
  }

  private static void applyBotMove(Match match, int seat, Occupant.Bot bot) {
    try {
      match
          .chooseBotMove(seat, bot.level())
          .ifPresent(
              move -> match.applyEvent(new Event.Moved<>(seat, move), match.getLastEventTime()));
    } catch (Refusal refusal) {
      throw new RulesError(
          "The bot in seat " + seat + " is awaited, but its move is refused: " + refusal.getCode());
    }
  }
}
