package umpire.testkit.simulate.leak;

import java.util.Optional;
import java.util.function.Function;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Lists;
import umpire.api.Step;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.match.Events;
import umpire.engine.match.RulesError;
import umpire.engine.match.SeatViewer;
import umpire.engine.match.StepContext;
import umpire.testkit.simulate.check.Invariant;
import umpire.testkit.simulate.check.InvariantViolation;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.EventFormatter;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * Compares what one viewer can observe of two states: the view, the status, and the refusal codes
 * for a sample of that viewer's possible events.
 */
final class ObservationComparer<S, M, V> {
  private static final int EVENT_SAMPLE_COUNT = 6;

  private final GameUnderTest<?, S, M, V> game;
  private final MatchHistory<S, M> history;
  private final ValueMutator mutator;
  private final Chance chance;

  ObservationComparer(
      GameUnderTest<?, S, M, V> game,
      MatchHistory<S, M> history,
      ValueMutator mutator,
      Chance chance) {
    this.game = game;
    this.history = history;
    this.mutator = mutator;
    this.chance = chance;
  }

  /**
   * Returns empty if the rules throw, which is allowed because {@code state} may be unreachable.
   */
  Optional<Step<S>> tryStep(S state, Event<M> event, Context context) {
    try {
      return Optional.of(
          game.getDefinition().guard(() -> game.getRules().step(state, event, context)));
    } catch (RulesError _) {
      return Optional.empty();
    }
  }

  /**
   * Throws {@link InvariantViolation} if {@code viewer} can distinguish {@code variant} from the
   * state at {@code stateIndex}.
   *
   * @param description how {@code variant} was derived; it completes "The view differs ..."
   */
  void requireIndistinguishable(int stateIndex, S variant, SeatViewer viewer, String description) {
    String viewerName = TraceFormatter.formatViewer(viewer.seat());
    requireSameObservation(
        stateIndex,
        variant,
        state -> game.getViewCodec().write(game.getRules().view(state, viewer)).json(),
        "The view of " + viewerName + " differs " + description);
    requireSameObservation(
        stateIndex,
        variant,
        state -> game.getRules().status(state).toString(),
        "The status, which " + viewerName + " sees, differs " + description);
    if (history.getMatch(stateIndex).getOutcome().isPresent()) {
      return;
    }
    requireSameObservation(
        stateIndex,
        variant,
        state ->
            Lists.map(
                    history.getAttendance(stateIndex).people(),
                    seat -> game.getRules().absence(state, seat))
                .toString(),
        "The absence policy, whose countdown " + viewerName + " sees, differs " + description);
    for (int sample = 0; sample < EVENT_SAMPLE_COUNT; sample++) {
      generateEvent(stateIndex, viewer)
          .ifPresent(event -> requireSameReply(stateIndex, variant, event, description));
    }
  }

  private void requireSameObservation(
      int stateIndex, S variant, Function<S, String> observation, String message) {
    String expected =
        game.getDefinition().guard(() -> observation.apply(history.getState(stateIndex)));
    String actual = game.getDefinition().guard(() -> observation.apply(variant));
    if (!expected.equals(actual)) {
      throw createViolation(stateIndex, message, expected, actual);
    }
  }

  private void requireSameReply(int stateIndex, S variant, Event<M> event, String description) {
    Optional<String> expected = computeReply(stateIndex, history.getState(stateIndex), event);
    Optional<String> actual = computeReply(stateIndex, variant, event);
    if (expected.isPresent() && actual.isPresent() && !expected.equals(actual)) {
      String eventText =
          EventFormatter.formatEvent(Events.mapMove(event, game.getMoveCodec()::write));
      throw createViolation(
          stateIndex,
          "If " + eventText + ", the refusal differs " + description,
          expected.get(),
          actual.get());
    }
  }

  /** Returns the refusal code or {@code "accepted"}, or empty if the rules throw. */
  private Optional<String> computeReply(int stateIndex, S state, Event<M> event) {
    long timeMs = history.getMatch(stateIndex).getLastEventTime();
    return tryStep(
            state,
            event,
            new StepContext(
                history.getSetup(), stateIndex + 1, timeMs, history.getAttendance(stateIndex)))
        .map(step -> step instanceof Step.Refused<S> refused ? refused.code() : "accepted");
  }

  /**
   * Generates a move for a seat, or a join for a spectator. Most moves derive from a recorded event
   * near {@code stateIndex}.
   */
  private Optional<Event<M>> generateEvent(int stateIndex, SeatViewer viewer) {
    int eventCount = history.getEventCount();
    int nearbyIndex = Math.clamp(stateIndex + (long) chance.between(-3, 3), 0, eventCount - 1);
    Event<M> template =
        history.getEvent(chance.below(3) == 0 ? chance.below(eventCount) : nearbyIndex);
    Optional<M> move =
        MatchHistory.findMove(template)
            .map(recorded -> chance.below(2) == 0 ? recorded : mutator.mutateMove(recorded))
            .or(this::generateRandomMove);
    if (viewer.seat().isPresent()) {
      return move.map(seatMove -> new Event.Moved<>(viewer.seat().get(), seatMove));
    }
    return game.hasLobby()
        ? Optional.empty()
        : Optional.of(
            new Event.Joined<>(
                history.getMatch(stateIndex).getNextSeat(),
                move.filter(_ -> chance.below(2) == 0),
                Optional.empty()));
  }

  private Optional<M> generateRandomMove() {
    try {
      return Optional.of(game.getMoveCodec().parse("move", game.generateRandomMove(chance)));
    } catch (InvalidJsonException _) {
      return Optional.empty();
    }
  }

  private InvariantViolation createViolation(
      int stateIndex, String message, String expected, String actual) {
    return new InvariantViolation(
        Invariant.SECRECY,
        history.getPosition(stateIndex),
        message + TraceFormatter.formatDiff("original", expected, "varied", actual));
  }
}
