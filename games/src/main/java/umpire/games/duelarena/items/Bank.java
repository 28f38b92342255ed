package umpire.games.duelarena.items;

import java.util.List;
import java.util.SortedMap;
import umpire.games.duelarena.collection.SortedArrayMap;

/** Quantities by item id, which are stored as a map, and which a view lists as stacks. */
final class Bank extends SortedArrayMap<String, Long> {
  private final List<Stack> stacks;

  private Bank(SortedMap<String, Long> quantities) {
    super(quantities);
    stacks =
        quantities.entrySet().stream()
            .map(entry -> new Stack(entry.getKey(), entry.getValue()))
            .toList();
  }

  /** Returns {@code quantities} if it is a {@code Bank}, and otherwise a copy. */
  static Bank copyOf(SortedMap<String, Long> quantities) {
    return quantities instanceof Bank bank ? bank : new Bank(quantities);
  }

  List<Stack> getStacks() {
    return stacks;
  }
}
