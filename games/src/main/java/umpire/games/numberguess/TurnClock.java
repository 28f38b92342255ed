package umpire.games.numberguess;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.api.Attendance;
import umpire.games.numberguess.View.Pause;

/**
 * A clock that stands still while anyone is offline.
 *
 * @param leftMs the time left at {@code since}; empty in a match with no clock
 * @param since when it last started or stopped
 * @param away the seats that are offline, in the order in which they went
 */
record TurnClock(Optional<Long> leftMs, long since, List<Integer> away) {

  /** Puts this much time on the clock, if the match has one. */
  TurnClock reset(long ms, long now) {
    return new TurnClock(leftMs.map(left -> ms), now, away);
  }

  TurnClock withAttendance(Attendance attendance, long now) {
    List<Integer> offlineSeats =
        attendance.offlineSince().entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList();
    return new TurnClock(
        away.isEmpty() ? leftMs.map(left -> left - (now - since)) : leftMs, now, offlineSeats);
  }

  Optional<Pause> pause() {
    return away.isEmpty()
        ? Optional.empty()
        : Optional.of(new Pause(away.stream().sorted().toList(), leftMs));
  }

  /** When the time runs out. It is empty in a pause. */
  Optional<Long> deadline() {
    return leftMs.filter(_ -> away.isEmpty()).map(left -> since + left);
  }
}
