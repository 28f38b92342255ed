package umpire.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/** The public facts of a state. */
public sealed interface Status {
  /**
   * The match goes on.
   *
   * @param turn names the decision being made. Once it changes, moves sent before are refused as
   *     stale, so seats that act at once share a turn
   * @param deadline when {@link Event.TimeUp} is due, on the clock of {@link Context#now}
   */
  record Playing(int turn, Optional<Long> deadline) implements Status {
    public Playing {
      requireNonNull(deadline);
    }
  }

  /** The match has ended. No winners is a draw, or a match called off. */
  record Over(List<Integer> winners, String reason) implements Status {
    public Over {
      winners = List.copyOf(winners);
      requireNonNull(reason);
    }
  }

  static Status playing(int turn) {
    return new Playing(turn, Optional.empty());
  }

  static Status playing(int turn, long deadline) {
    return new Playing(turn, Optional.of(deadline));
  }
}
