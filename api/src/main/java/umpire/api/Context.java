package umpire.api;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Time, chance and secrets, for one call of {@link Game#start} or {@link Game#step}. */
public interface Context {
  /**
   * Milliseconds on the match's own clock, which starts at 0 and stands still while the server is
   * down or stalled. For {@link Event.TimeUp} it is the deadline itself, so ticks don't drift.
   */
  long now();

  /** 1 for a room's first match of this game, 2 for the rematch, and so on. */
  int matchNumber();

  /**
   * Whether this is a quick match, whose result moves ratings. The engine ensures that leaving, or
   * 30 s offline in total, loses one.
   */
  default boolean isRated() {
    return false;
  }

  /** Who is online, including the effect of the current event. */
  default Attendance attendance() {
    return new Attendance(List.of(), new TreeMap<>());
  }

  /**
   * The version of the game that first accepted the current event, if that is an earlier one. It is
   * present only while a stored event is replayed during an upgrade, and lets changed rules give
   * the event its original result.
   */
  default Optional<Integer> replayedVersion() {
    return Optional.empty();
  }

  /** Draws that follow from the match's secret seed and this event's position. */
  Chance chance();

  /** Wraps a value that only these seats can {@linkplain Viewer#peek peek} at. */
  <T> Secret<T> hide(T value, Collection<Integer> knownBy);

  /** Wraps a value that only this seat can {@linkplain Viewer#peek peek} at. */
  default <T> Secret<T> hide(T value, int knownBy) {
    return hide(value, List.of(knownBy));
  }

  /** The value, for the rules to judge by. Nobody learns it. */
  <T> T open(Secret<T> secret);

  /** The same value as a secret that everyone can peek at, spectators too. */
  <T> Secret<T> reveal(Secret<T> secret);
}
