package umpire.testkit.simulate.leak;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import umpire.api.Chance;
import umpire.api.Event;
import umpire.api.Step;
import umpire.engine.json.SecretValue;
import umpire.engine.match.Events;
import umpire.engine.match.SeatViewer;
import umpire.engine.match.StepContext;
import umpire.testkit.simulate.check.ReplayedMatch;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.EventFormatter;

/**
 * Checks noninterference by sampling. It builds variants of a state that differ only in what one
 * viewer does not know, and {@link ObservationComparer} tries to distinguish each from the
 * original. A variant is one of:
 *
 * <ul>
 *   <li>a state with other values in the secrets that are hidden from the viewer;
 *   <li>the states that follow a move with another value in the part that the rules hid, until the
 *       rules open that secret, because any later disclosure is intended;
 *   <li>a state from the author's {@link StateVariation}.
 * </ul>
 */
public final class LeakCheck<S, M, V> {
  private static final int SAMPLE_COUNT = 6;
  private static final int MAX_EVENTS_PER_MOVE_VARIANT = 8;

  private final GameUnderTest<?, S, M, V> game;
  private final Optional<StateVariation<S>> authorVariation;
  private final Chance chance;
  private final MatchHistory<S, M> history;
  private final ValueMutator mutator;
  private final ObservationComparer<S, M, V> comparer;
  private long variantCount;

  private LeakCheck(
      GameUnderTest<?, S, M, V> game,
      Optional<StateVariation<S>> authorVariation,
      ReplayedMatch match,
      Chance chance) {
    this.game = game;
    this.authorVariation = authorVariation;
    this.chance = chance;
    history = new MatchHistory<>(game, match);
    mutator = new ValueMutator(history.listHiddenValues(), chance);
    comparer = new ObservationComparer<>(game, history, mutator, chance);
  }

  /** Checks {@code match}, and returns the number of variants compared. */
  public static <S, M, V> long checkSecrets(
      GameUnderTest<?, S, M, V> game,
      Optional<StateVariation<S>> authorVariation,
      ReplayedMatch match,
      Chance chance) {
    return match.events().isEmpty()
        ? 0
        : new LeakCheck<>(game, authorVariation, match, chance).checkSamples();
  }

  private long checkSamples() {
    List<Integer> hiddenMoveIndexes =
        IntStream.range(0, history.getEventCount()).filter(this::isHiddenMove).boxed().toList();
    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
      checkStateVariants(chance.below(history.getEventCount() + 1));
      if (!hiddenMoveIndexes.isEmpty()) {
        checkMoveVariant(chance.pick(hiddenMoveIndexes));
      }
    }
    return variantCount;
  }

  private boolean isHiddenMove(int eventIndex) {
    return !history.getEventContext(eventIndex).getCreatedSecrets().isEmpty()
        && MatchHistory.findMove(history.getEvent(eventIndex)).isPresent();
  }

  private void checkStateVariants(int stateIndex) {
    S original = history.getState(stateIndex);
    SeatViewer viewer = pickViewer(stateIndex);
    ValueTrees.replaceNodes(original, node -> mutateIfHidden(node, viewer))
        .ifPresent(variant ->
            compareIfChanged(
                stateIndex,
                variant,
                viewer,
                "if the secrets hidden from that viewer are changed."));
    authorVariation.ifPresent(variation -> {
      // No event has a negative position, so this random stream is independent of the match's.
      var context =
          new StepContext(
              history.getSetup(),
              -1 - chance.below(1 << 30),
              history.getMatch(stateIndex).getLastEventTime(),
              history.getAttendance(stateIndex));
      S variant = game.getDefinition().guard(() -> variation.varyState(original, viewer, context));
      compareIfChanged(stateIndex, variant, viewer, "in the state that Variation.vary returned.");
    });
  }

  /** Returns the replacement for {@code node} if it is a secret, and otherwise empty. */
  private Optional<Object> mutateIfHidden(Object node, SeatViewer viewer) {
    return node instanceof SecretValue<?> secret
        ? Optional.of(viewer.peek(secret).isPresent() ? secret : mutator.mutateSecret(secret))
        : Optional.empty();
  }

  private void compareIfChanged(int stateIndex, S variant, SeatViewer viewer, String description) {
    if (!variant.equals(history.getState(stateIndex))) {
      variantCount++;
      comparer.requireIndistinguishable(stateIndex, variant, viewer, description);
    }
  }

  private void checkMoveVariant(int eventIndex) {
    Event<M> event = history.getEvent(eventIndex);
    M move = MatchHistory.findMove(event).orElseThrow();
    List<SecretValue<?>> secrets = history.getEventContext(eventIndex).getCreatedSecrets();
    int secretIndex = chance.below(secrets.size());
    Object hiddenValue = secrets.get(secretIndex).value();
    Object mutatedValue = mutator.mutateValue(hiddenValue);
    // If the move contains the value twice, one of the occurrences may be public.
    if (mutatedValue.equals(hiddenValue) || ValueTrees.countOccurrences(move, hiddenValue) != 1) {
      return;
    }
    Predicate<List<SecretValue<?>>> hidesMutatedValue =
        created ->
            secretIndex < created.size() && created.get(secretIndex).value().equals(mutatedValue);
    ValueTrees.replaceNodes(
            move, node -> Optional.of(mutatedValue).filter(_ -> node.equals(hiddenValue)))
        .ifPresent(mutatedMove -> replayWithMove(eventIndex, mutatedMove, hidesMutatedValue));
  }

  /**
   * Replays from event {@code startIndex} with {@code mutatedMove} as its move, and compares each
   * resulting state until the rules refuse an event or disclose the difference.
   */
  private void replayWithMove(
      int startIndex, M mutatedMove, Predicate<List<SecretValue<?>>> hidesMutatedValue) {
    SeatViewer viewer = pickViewer(startIndex + 1);
    String description =
        "if the hidden move at %s is %s. If this is intended, call Context.open or Context.reveal on the secret."
            .formatted(
                EventFormatter.formatSeconds(history.getEventTimeMs(startIndex)),
                game.getMoveCodec().write(mutatedMove).json());
    S variant = history.getState(startIndex);
    int endIndex = Math.min(history.getEventCount(), startIndex + MAX_EVENTS_PER_MOVE_VARIANT);
    for (int index = startIndex; index < endIndex; index++) {
      boolean isMutatedEvent = index == startIndex;
      Event<M> event =
          isMutatedEvent
              ? Events.mapMove(history.getEvent(index), _ -> mutatedMove)
              : history.getEvent(index);
      RecordingContext context = history.createEventContext(index);
      if (!(comparer.tryStep(variant, event, context).orElse(null) instanceof Step.Next<S> next)
          || (isMutatedEvent && !hidesMutatedValue.test(context.getCreatedSecrets()))
          || context.disclosesDifference(history.getEventContext(index), viewer)) {
        return;
      }
      variant = next.state();
      if (isMutatedEvent) {
        variantCount++;
      }
      comparer.requireIndistinguishable(index + 1, variant, viewer, description);
    }
  }

  /** Picks uniformly from the occupied seats and a spectator. */
  private SeatViewer pickViewer(int stateIndex) {
    List<Integer> seats = history.listOccupiedSeats(stateIndex);
    int index = chance.below(seats.size() + 1);
    return new SeatViewer(index < seats.size() ? Optional.of(seats.get(index)) : Optional.empty());
  }
}
