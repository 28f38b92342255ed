package umpire.api;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The rules' answer to an event.
 *
 * @param <S> the game's state
 */
public sealed interface Step<S> {
  /** The event counts, and leads to this state. Only an {@link Economy} has effects. */
  record Next<S>(S state, List<Effect> effects) implements Step<S> {
    public Next {
      requireNonNull(state);
      effects = List.copyOf(effects);
    }
  }

  /** Nothing changes, and only the sender hears the code, such as {@code NOT_YOUR_TURN}. */
  record Refused<S>(String code) implements Step<S> {
    public Refused {
      requireNonNull(code);
    }
  }

  static <S> Step<S> next(S state) {
    return new Next<>(state, List.of());
  }

  static <S> Step<S> next(S state, List<? extends Effect> effects) {
    return new Next<>(state, List.copyOf(effects));
  }

  static <S> Step<S> refuse(String code) {
    return new Refused<>(code);
  }
}
