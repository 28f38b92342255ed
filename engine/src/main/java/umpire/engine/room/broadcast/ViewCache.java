package umpire.engine.room.broadcast;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import umpire.engine.journal.Occupant;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.match.SeatView;
import umpire.engine.room.state.RoomState;

/**
 * Each viewer's view of the running match, computed once for each state. A view that equals that
 * viewer's previous one is the same object, so later stages compare by reference.
 */
public final class ViewCache {
  private static final class CachedView {
    long eventCount;
    SeatView view;

    CachedView(SeatView view) {
      this.view = view;
    }
  }

  private final RoomState state;
  private final Map<Optional<Integer>, CachedView> viewsBySeat = new HashMap<>(4);
  private long matchPosition;

  public ViewCache(RoomState state) {
    this.state = state;
  }

  /**
   * Returns the view of {@code seat}, or a spectator's if it is empty. A match must be running.
   *
   * @throws RulesError if the view cannot be computed
   */
  public SeatView getView(Optional<Integer> seat) {
    Match match = state.findMatch().orElseThrow();
    long currentMatchPosition = state.findMatchStart().orElseThrow().position();
    if (matchPosition != currentMatchPosition) {
      viewsBySeat.clear();
      matchPosition = currentMatchPosition;
    }
    CachedView cached = viewsBySeat.get(seat);
    if (cached == null) {
      cached = new CachedView(match.computeView(seat));
      viewsBySeat.put(seat, cached);
    } else if (cached.eventCount != match.getEventCount()) {
      SeatView previous = cached.view;
      cached.view =
          match
              .getGame()
              .guard(() -> {
                SeatView view = match.computeView(seat);
                // A view may override equals, which is then the game's code.
                return previous.equals(view) ? previous : view;
              });
    }
    cached.eventCount = match.getEventCount();
    return cached.view;
  }

  /** Frees the views of an ended match, and of seats that have been vacated. */
  void evictStaleViews() {
    SortedMap<Integer, Occupant> occupants = state.getSeats().getOccupants();
    if (state.findMatch().isEmpty()) {
      viewsBySeat.clear();
    } else if (viewsBySeat.size() > occupants.size() + 1) {
      viewsBySeat.keySet().removeIf(seat -> seat.isPresent() && !occupants.containsKey(seat.get()));
    }
  }
}
