package umpire.games.resistance;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.api.Context;
import umpire.api.Secret;

/** Ballots or cards, face down. Who has added one is public. */
record Pile<T>(SortedMap<Integer, Secret<T>> bySeat) {
  static <T> Pile<T> empty() {
    return new Pile<>(new TreeMap<>());
  }

  Pile<T> with(int seat, T face, Context context) {
    var more = new TreeMap<>(bySeat);
    more.put(seat, context.hide(face, seat));
    return new Pile<>(more);
  }

  List<Integer> seats() {
    return List.copyOf(bySeat.keySet());
  }

  List<Integer> seatsThatPlayed(T face, Context context) {
    return bySeat.entrySet().stream()
        .filter(played -> context.open(played.getValue()).equals(face))
        .map(Map.Entry::getKey)
        .toList();
  }
}
