package umpire.api;

import java.util.Optional;

/**
 * Something that happens to a match. A match is its seed and its events, in order.
 *
 * @param <M> the game's move
 */
public sealed interface Event<M> {
  /** A seated player or bot made a move for the current turn. */
  record Moved<M>(int seat, M move) implements Event<M> {}

  /** The deadline has come. The next state must move it later or clear it. */
  record TimeUp<M>() implements Event<M> {}

  /** A person went offline or came back. A seat is online until an event says otherwise. */
  record Presence<M>(int seat, boolean online) implements Event<M> {}

  /**
   * The server cut this person off, as by a restart, and has waited for them in vain. Their {@link
   * Presence} follows at once. A game that punishes a disconnection may want to excuse this one.
   */
  record Stranded<M>(int seat) implements Event<M> {}

  /**
   * With open seating, a person asks for a new seat, perhaps with a first move.
   *
   * @param belongings present only in an {@link Economy}, once it has given this person an item or
   *     saved their profile. So empty means a newcomer
   */
  record Joined<M>(int seat, Optional<M> move, Optional<Belongings> belongings)
      implements Event<M> {}

  /**
   * A bot has this seat from now on, and is always online. With fixed seating it comes right after
   * the start, or when a bot replaces a person. With open seating it is also how a bot arrives.
   */
  record BotSeated<M>(int seat) implements Event<M> {}

  /** A player left for good, or was absent for longer than {@link Absence.Leaves} allows. */
  record Left<M>(int seat) implements Event<M> {}
}
