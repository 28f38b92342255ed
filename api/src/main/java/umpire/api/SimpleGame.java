package umpire.api;

/**
 * A game with fixed seating and no options, in which only moves and the clock change anything. A
 * player who leaves is simply one who doesn't move. For more than that, implement {@link Game}.
 *
 * @param <S> the state, which stays on the server and is the only type that may hold a {@link
 *     Secret}
 * @param <M> a move, which comes from a client
 * @param <V> a view, which goes to one
 */
public interface SimpleGame<S, M, V> extends Game<SimpleGame.NoOptions, S, M, V> {
  /** The options of a game that has none. */
  record NoOptions() {}

  /** The first state of a match for this many seats. */
  S start(int seats, Context context);

  /**
   * The state after a move, or its refusal. Any seat may send a move at any time, so refuse one
   * that is out of turn. Whether a move is refused may depend only on what that seat knows.
   */
  Step<S> move(S state, int seat, M move, Context context);

  /**
   * The state once the deadline in {@link #status} has come, which must end the match, or move or
   * clear the deadline. Only a game with deadlines needs it.
   */
  default S timeUp(S state, Context context) {
    throw new IllegalStateException(manifest().id() + " has a deadline, so it must have timeUp");
  }

  @Override
  default NoOptions defaults() {
    return new NoOptions();
  }

  @Override
  default Step<S> start(NoOptions options, int seats, Context context) {
    return Step.next(start(seats, context));
  }

  @Override
  default Step<S> step(S state, Event<M> event, Context context) {
    return switch (event) {
      case Event.Moved<M>(int seat, M move) -> move(state, seat, move, context);
      case Event.TimeUp<M>() -> Step.next(timeUp(state, context));
      default -> Step.next(state);
    };
  }
}
