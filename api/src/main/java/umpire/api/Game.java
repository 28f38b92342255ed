package umpire.api;

import java.util.List;

/**
 * The rules of a game, as pure functions: the same arguments give the same result, and no argument
 * is changed. One instance serves every match, on any thread.
 *
 * <p>The four types are built from records, enums, sealed interfaces of records, {@code List},
 * {@code SortedSet}, {@code SortedMap}, {@code Optional}, {@code String}, {@code boolean}, {@code
 * int}, {@code long} and {@code double}, with no annotations and no nulls. The server refuses to
 * start with any other type. An options or move record refuses a bad value by throwing {@link
 * IllegalArgumentException} from its constructor; the sender gets the message.
 *
 * <p>Seats count from 0. Any other exception or error from these methods, or a call that exceeds
 * its time budget, ends that one match.
 *
 * @param <O> a room's options, a record
 * @param <S> the state, which stays on the server and is the only type that may hold a {@link
 *     Secret}
 * @param <M> a move, which comes from a client
 * @param <V> a view, which goes to one
 */
public interface Game<O, S, M, V> {
  Manifest manifest();

  /** The value of each option that a host leaves out. */
  O defaults();

  /**
   * The first state, or a refusal of the options.
   *
   * @param seats how many play; 0 with open seating, where each arrives as an event
   */
  Step<S> start(O options, int seats, Context context);

  /**
   * The state after an event. Only a move or an arrival may be refused, and whether it is may
   * depend only on what that seat knows.
   */
  Step<S> step(S state, Event<M> event, Context context);

  /** All that one viewer may know. */
  V view(S state, Viewer viewer);

  /** The turn and deadline, or the result. Everyone sees it, so it may depend on no secret. */
  Status status(S state);

  /** Whether the game waits for this seat's move. A bot in the seat moves when it does. */
  boolean awaits(int seat, V view);

  /**
   * What happens to {@code seat} if it stays offline in this state. Its time offline adds up for as
   * long as the result stays equal. Everyone sees the countdown, so it may depend on no secret.
   */
  default Absence absence(S state, int seat) {
    return manifest().absence();
  }

  /** The bots that a host can seat. The first is the default. */
  default List<Bot<V, M>> bots() {
    return List.of();
  }

  /**
   * Renumbers the seats that options name. A lobby may have gaps, which close when a match starts.
   *
   * @param lobbySeats for each seat of the match, the number that it had in the lobby
   */
  default O reseat(O options, List<Integer> lobbySeats) {
    return options;
  }

  /** Returns {@code options} without any reference to {@code seat}, which has just been vacated. */
  default O vacate(O options, int seat) {
    return options;
  }

  /**
   * How to read what earlier versions stored, oldest first. A stored value passes through the
   * migration from its version and each later one in the list. A match of a version that is neither
   * installed nor listed here is suspended.
   */
  default List<Migration> migrations() {
    return List.of();
  }

  /**
   * Adapts a stored match to data that may have changed, such as a {@link GameFactory}'s manifests.
   * It is called whenever a match is loaded, after any migration, so it must return an equal state
   * if nothing has changed. A refusal or an exception suspends the match.
   *
   * @param options the options with which the match was last played
   */
  default Step<S> resume(O options, S state, Context context) {
    return Step.next(state);
  }

  /**
   * Returns the options with which a stored room continues. The result must not change if it is
   * passed in again.
   */
  default O resumeOptions(O options) {
    return options;
  }
}
