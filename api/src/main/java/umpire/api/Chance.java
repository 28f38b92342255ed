package umpire.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A stream of draws. Each is defined here, so a seed gives the same match on every machine. */
public interface Chance {
  /** The next 64 random bits. */
  long bits();

  /** A whole number from 0 up to but not including {@code bound}, each equally likely. */
  default int below(int bound) {
    Require.between("bound", bound, 1, Integer.MAX_VALUE);
    long fair = Long.MAX_VALUE - Long.MAX_VALUE % bound;
    long draw;
    do {
      draw = bits() >>> 1;
    } while (draw >= fair);
    return (int) (draw % bound);
  }

  /** A whole number from {@code low} to {@code high}, both included. */
  default int between(int low, int high) {
    return low + below(Math.toIntExact((long) high - low + 1));
  }

  /** A number from 0 up to but not including 1. */
  default double fraction() {
    return (bits() >>> 11) * 0x1.0p-53;
  }

  default <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** A copy in random order (Fisher-Yates, from the end). */
  default <T> List<T> shuffle(List<T> items) {
    var shuffled = new ArrayList<>(items);
    for (int i = shuffled.size() - 1; i > 0; i--) {
      Collections.swap(shuffled, i, below(i + 1));
    }
    return List.copyOf(shuffled);
  }
}
