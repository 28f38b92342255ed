package umpire.games.resistance;

import java.util.List;
import java.util.stream.IntStream;

/** A set of seats as bits, since a bot compares every team with every possible set of spies. */
record Group(int bits) {
  static Group of(List<Integer> seats) {
    int bits = 0;
    for (int seat : seats) {
      bits |= 1 << seat;
    }
    return new Group(bits);
  }

  /** Every group of this size. */
  static List<Group> all(int players, int size) {
    return IntStream.range(0, 1 << players)
        .filter(bits -> Integer.bitCount(bits) == size)
        .mapToObj(Group::new)
        .toList();
  }

  boolean has(int seat) {
    return (bits >> seat & 1) == 1;
  }

  int shared(Group other) {
    return Integer.bitCount(bits & other.bits);
  }

  List<Integer> seats() {
    return IntStream.range(0, Plan.MAX_PLAYERS).filter(this::has).boxed().toList();
  }
}
