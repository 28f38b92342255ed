package umpire.api;

import java.util.List;
import java.util.SortedMap;

/**
 * Who is present in a match. The engine derives it from the match's events, so it is public, and a
 * state or a view may hold it.
 *
 * @param people the seats that people hold, in ascending order. Bots and those who have left are
 *     omitted
 * @param offlineSince for each of those who is offline, the {@link Context#now} at which they went
 */
public record Attendance(List<Integer> people, SortedMap<Integer, Long> offlineSince) {
  public boolean isOnline(int seat) {
    return !offlineSince.containsKey(seat);
  }
}
