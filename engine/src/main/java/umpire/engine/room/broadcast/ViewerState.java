package umpire.engine.room.broadcast;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.absence.AbsenceDeadline;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.SeatView;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.RoomPart;

/**
 * What one viewer may see of a room at one time, except for the chat. A frame is the difference
 * between two. An unchanged part is the same object as in the viewer's previous state.
 *
 * @param revision that of the room when {@code room} was built
 * @param match null in the lobby
 */
record ViewerState(long revision, RoomPart room, @Nullable MatchState match) {
  /** The match part of a frame, without the time left. */
  sealed interface MatchState {}

  /** A match that is being played. */
  record Running(
      GameDefinition game,
      long turn,
      boolean held,
      Optional<Long> deadline,
      List<AbsenceDeadline> absences,
      SeatView view)
      implements MatchState {}

  /** A match that has ended or is suspended, whose view is already JSON if it has one. */
  record Stopped(MatchPart part) implements MatchState {}
}
