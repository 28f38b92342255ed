package umpire.api;

import java.time.Duration;
import java.util.Optional;

/**
 * A player that sees only its seat's view. It thinks off the room's thread, and its moves are
 * journalled like anyone's.
 *
 * @param level its name in {@code addBot}, such as {@code easy}
 * @param delay how long it lets the game wait before it chooses
 */
public record Bot<V, M>(String level, Duration delay, Strategy<V, M> strategy) {
  /** How a bot chooses. A move that the rules refuse on an unchanged view is a rules error. */
  @FunctionalInterface
  public interface Strategy<V, M> {
    /** A move, or empty to wait until the view changes. */
    Optional<M> choose(int seat, V view, Chance chance);
  }
}
