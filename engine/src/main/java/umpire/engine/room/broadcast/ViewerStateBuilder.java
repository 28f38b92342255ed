package umpire.engine.room.broadcast;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.absence.AbsenceDeadline;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.match.SeatView;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.broadcast.ViewerState.MatchState;
import umpire.engine.room.broadcast.ViewerState.Running;
import umpire.engine.room.broadcast.ViewerState.Stopped;
import umpire.engine.room.state.RoomState;

/** Builds each viewer's {@link ViewerState} from the room's state. An empty viewer has no token. */
@SuppressWarnings("ReferenceEquality") // An unchanged part is the same object.
final class ViewerStateBuilder {
  private final RoomState state;
  private final ViewCache viewCache;
  private @Nullable RoomPart sharedRoomPart;
  private long sharedRevision;
  private @Nullable ViewerState spectatorState;

  ViewerStateBuilder(RoomState state, ViewCache viewCache) {
    this.state = state;
    this.viewCache = viewCache;
  }

  /**
   * Returns the current state of {@code viewer}, which is {@code previous} if nothing has changed.
   * All spectators get the same object.
   *
   * @throws RulesError if the view cannot be computed
   */
  ViewerState buildState(Optional<String> viewer, @Nullable ViewerState previous) {
    Optional<Integer> seat = state.findSeat(viewer);
    if (seat.isPresent()
        || viewer.filter(player -> state.isKicked(player) || state.isMember(player)).isPresent()) {
      return updateState(previous, viewer, seat);
    }
    spectatorState = updateState(spectatorState, Optional.empty(), seat);
    return spectatorState;
  }

  RoomPart buildRoomPart(Optional<String> viewer) {
    if (sharedRoomPart == null || sharedRevision != state.getRevision()) {
      sharedRoomPart = RoomPartBuilder.buildRoomPart(state);
      sharedRevision = state.getRevision();
    }
    return sharedRoomPart.forViewer(
        state.findSeat(viewer),
        viewer.isPresent() && state.isKicked(viewer.get()),
        viewer.isPresent() && state.getFormerOccupants().findDisplaced(viewer.get()).isPresent());
  }

  private ViewerState updateState(
      @Nullable ViewerState previous, Optional<String> viewer, Optional<Integer> seat) {
    boolean isSameRevision = previous != null && previous.revision() == state.getRevision();
    if (previous != null && isSameRevision && previous.match() instanceof Stopped) {
      return previous;
    }
    MatchState match = updateMatch(previous == null ? null : previous.match(), seat);
    if (previous != null && isSameRevision) {
      return match == previous.match()
          ? previous
          : new ViewerState(previous.revision(), previous.room(), match);
    }
    return new ViewerState(state.getRevision(), buildRoomPart(viewer), match);
  }

  private @Nullable MatchState updateMatch(@Nullable MatchState previous, Optional<Integer> seat) {
    if (state.getStatus() == RoomStatus.LOBBY) {
      return null;
    } else if (state.getStatus() == RoomStatus.ENDED) {
      return state.findMatchEnd().map(end -> new Stopped(end.toMatchPart(seat))).orElse(null);
    } else if (state.isSuspended()) {
      return new Stopped(
          new MatchPart(
              state.getCheckpointTurn(),
              false,
              Optional.empty(),
              true,
              Optional.empty(),
              Optional.empty()));
    }
    Match match = state.findMatch().orElseThrow();
    SeatView view = viewCache.getView(seat);
    Optional<Long> deadline = match.getDeadline();
    List<AbsenceDeadline> absences = match.getAbsenceSchedule().visible();
    boolean held = state.getClock().isPaused() && (deadline.isPresent() || !absences.isEmpty());
    return previous instanceof Running running
            && running.view() == view
            && running.turn() == match.getTurn()
            && running.held() == held
            && running.deadline().equals(deadline)
            && running.absences().equals(absences)
        ? previous
        : new Running(
            (GameDefinition) match.getGame(), match.getTurn(), held, deadline, absences, view);
  }
}
