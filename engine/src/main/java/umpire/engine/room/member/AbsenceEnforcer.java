package umpire.engine.room.member;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import umpire.api.Outcome;
import umpire.engine.absence.AbsenceDeadline;
import umpire.engine.absence.GraceUsage;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomClock;
import umpire.engine.room.state.RoomState;

/**
 * Applies the absence policy of a running match. A player whose grace period ends is removed. While
 * nobody is online, a match with fixed seating is held: it waits for its only person, and is
 * aborted if it has several and none returns.
 */
public final class AbsenceEnforcer {
  private static final long MIN_HOLD_MS = 60_000;

  private final RoomState state;
  private final MatchRunner matchRunner;
  private final DepartureHandler departures;

  /**
   * The loop time at which the hold began. It is not stored, so a restart can only extend the hold.
   */
  private long holdStartTime = RoomClock.NEVER;

  public AbsenceEnforcer(RoomState state, MatchRunner matchRunner, DepartureHandler departures) {
    this.state = state;
    this.matchRunner = matchRunner;
    this.departures = departures;
  }

  /** Starts or ends the hold, and returns whether the match is held. */
  boolean updateHold() {
    boolean held =
        findEarliestDeadline().isPresent()
            && state.getPolicy().hasLobby()
            && !state.getSeats().isAnyoneOnline();
    holdStartTime = held ? Math.min(holdStartTime, state.getClock().now()) : RoomClock.NEVER;
    return held;
  }

  /**
   * Returns the loop time at which {@link #enforceNextDeadline} is due, or {@link RoomClock#NEVER}.
   */
  long getNextWakeTime() {
    if (holdStartTime != RoomClock.NEVER) {
      return computeHoldEndTime();
    }
    return state.getClock().isPaused()
        ? RoomClock.NEVER
        : findEarliestDeadline()
            .map(deadline -> state.getClock().toLoopTime(deadline.matchTime()))
            .orElse(RoomClock.NEVER);
  }

  Decision enforceNextDeadline() {
    return holdStartTime != RoomClock.NEVER
        ? matchRunner.finishMatch(Outcome.ABANDONED)
        : departures.removeAbsentPlayer(findEarliestDeadline().orElseThrow().seat());
  }

  /**
   * Counts {@code silentMs} toward the grace period of {@code player}, who has just gone offline.
   */
  Decision chargeSilence(String player, long silentMs) {
    return matchRunner.abortOnRulesError(() ->
        state
            .getSeats()
            .findSeat(player)
            .flatMap(seat -> state.findMatch().map(match -> match.chargeSilence(seat, silentMs)))
            .<Decision>map(Decision.SetMatch::new)
            .orElse(Decision.none()));
  }

  private long computeHoldEndTime() {
    Collection<GraceUsage> usages =
        state
            .findMatch()
            .map(match -> match.getAttendanceLog().usageBySeat().values())
            .orElse(List.of());
    return usages.size() < 2
        ? RoomClock.NEVER
        : holdStartTime
            + usages.stream().mapToLong(GraceUsage::graceMs).reduce(MIN_HOLD_MS, Math::max);
  }

  private Optional<AbsenceDeadline> findEarliestDeadline() {
    return state.findMatch().flatMap(match -> match.getAbsenceSchedule().earliest());
  }
}
