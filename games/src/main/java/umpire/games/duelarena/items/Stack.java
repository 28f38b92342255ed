package umpire.games.duelarena.items;

import java.util.Optional;
import umpire.api.Require;

/** So many of one item. */
public record Stack(String item, long quantity) {
  /** The most that one slot holds. A bank holds more. */
  public static final long MAX = 1_000_000_000;

  public Stack {
    Require.between("quantity", quantity, 1, Long.MAX_VALUE);
  }

  /** What is left after taking some. */
  Optional<Stack> less(long taken) {
    return taken == quantity ? Optional.empty() : Optional.of(new Stack(item, quantity - taken));
  }
}
