package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;

/**
 * How a duel ended, for one of its players.
 *
 * @param duel its id, which tells one result from the next
 * @param winner a seat. With none, both kept their stakes
 * @param stakes the loser's: what the winner gained and the loser lost
 * @param value their total
 * @param banked whether some of what the viewer received went to their bank, for lack of room
 */
public record Result(
    String duel,
    int opponent,
    Optional<Integer> winner,
    Reason reason,
    List<Lot> stakes,
    long value,
    boolean banked) {
  /** Why a duel ended. */
  public enum Reason {
    /** A draw if both died on one tick. */
    DEATH,
    FORFEIT,
    /** Someone stayed offline or left: a loss in the fight, and before it a cancellation. */
    DISCONNECT,
    /** A draw after 6,000 ticks of fighting. */
    TIMEOUT,
    /** One of the two called it off before the fight, or its arena or a staked item was removed. */
    CANCELLED,
    /** The set-up took over 3,000 ticks, or another player took over the sparring partner. */
    EXPIRED
  }
}
