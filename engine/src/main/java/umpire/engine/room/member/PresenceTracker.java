package umpire.engine.room.member;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import umpire.api.Event;
import umpire.engine.journal.Occupant.Person;
import umpire.engine.protocol.Guest;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;

/**
 * Tracks which seated players are online, and pauses the match clock when they cannot play. Its
 * timers are not stored: each restarts when the room is loaded, which can only give a player more
 * time.
 */
public final class PresenceTracker {
  private static final long HTTP_LEASE_MS = 35_000;
  private static final long RECONNECT_TIMEOUT_MS = 30_000;

  /**
   * Keeps a player who has no socket online until {@code expiryTime}.
   *
   * @param reconnecting whether the server lost their socket or the room. If not, they made an HTTP
   *     request
   */
  private record Timer(boolean reconnecting, long expiryTime) {}

  private final RoomState state;
  private final SeatMap seats;
  private final MatchRunner matchRunner;

  private final AbsenceEnforcer absences;
  private final Map<String, Timer> timersByPlayer = new LinkedHashMap<>(4);

  public PresenceTracker(RoomState state, MatchRunner matchRunner, AbsenceEnforcer absences) {
    this.state = state;
    this.matchRunner = matchRunner;

    this.absences = absences;
    seats = state.getSeats();
  }

  /** Gives each online person of a room that has just been loaded time to reconnect. */
  public Decision restoreTimers() {
    seats.listPeople().stream()
        .filter(Person::online)
        .forEach(person -> startReconnectTimer(person.player()));
    return update();
  }

  /** Records a request from {@code guest}. It has no effect unless they are seated. */
  public Decision recordActivity(Guest guest, boolean hasSocket) {
    Optional<Integer> seat = seats.findSeat(guest.id());
    if (seat.isEmpty()) {
      return Decision.none();
    }
    if (hasSocket) {
      timersByPlayer.remove(guest.id());
    } else {
      timersByPlayer.put(guest.id(), new Timer(false, state.getClock().now() + HTTP_LEASE_MS));
    }
    Decision named =
        state.getNames().hasName(guest.id())
            ? Decision.none()
            : new Decision.AddName(guest).then(() -> state.getNames().decideNumber(seat.get()));
    return named.then(() -> setOnline(guest.id(), true)).then(this::update);
  }

  /** Records that the last socket of {@code player} has closed, or their HTTP lease has expired. */
  public Decision markOffline(String player) {
    timersByPlayer.remove(player);
    return setOnline(player, false);
  }

  /**
   * Records that the last socket of {@code player} was closed after {@code silentMs} of silence.
   */
  public Decision markTimedOut(String player, long silentMs) {
    return markOffline(player).then(() -> absences.chargeSilence(player, silentMs));
  }

  /** Records that the server lost the last socket of {@code player}, as at a restart. */
  public Decision awaitReconnect(String player) {
    startReconnectTimer(player);
    return update();
  }

  /** Handles each timer and absence that has expired. */
  public Decision expireTimers() {
    // A deadline may just have ended the match, and with it a hold.
    return hasExpiredTimer() ? update().then(this::expireNextTimer) : Decision.none();
  }

  /** Pauses the match clock while any player is reconnecting, or the match is held. */
  public Decision update() {
    boolean paused = absences.updateHold();
    if (!timersByPlayer.isEmpty()) {
      timersByPlayer.keySet().removeIf(player -> !seats.isSeated(player));
      paused |= timersByPlayer.values().stream().anyMatch(Timer::reconnecting);
    }
    return paused == state.getClock().isPaused()
        ? Decision.none()
        : new Decision.SetClockPaused(paused);
  }

  /** Returns the loop time at which the next timer expires, or {@code RoomClock.NEVER}. */
  public long getNextWakeTime() {
    long wakeTime = absences.getNextWakeTime();
    if (!timersByPlayer.isEmpty()) {
      for (Timer timer : timersByPlayer.values()) {
        wakeTime = Math.min(wakeTime, timer.expiryTime());
      }
    }
    return wakeTime;
  }

  private boolean hasExpiredTimer() {
    return getNextWakeTime() <= state.getClock().now();
  }

  /** Timers come first, so that players who went offline together are held together. */
  private Decision expireNextTimer() {
    if (!hasExpiredTimer()) {
      return Decision.none();
    }
    Decision expiry =
        timersByPlayer.entrySet().stream()
            .filter(entry -> entry.getValue().expiryTime() <= state.getClock().now())
            .findFirst()
            .map(entry -> expireTimer(entry.getKey(), entry.getValue()))
            .orElseGet(absences::enforceNextDeadline);
    return expiry.then(this::update).then(this::expireNextTimer);
  }

  private Decision expireTimer(String player, Timer timer) {
    return timer.reconnecting()
        ? matchRunner
            .submitEvent(new Event.Stranded<>(seats.findSeat(player).orElseThrow()))
            .then(() -> markOffline(player))
        : markOffline(player);
  }

  private Decision setOnline(String player, boolean online) {
    Optional<Integer> seat =
        seats.findSeat(player).filter(index -> seats.getPerson(index).online() != online);
    if (seat.isEmpty()) {
      return Decision.none();
    }
    return seats
        .decideOccupant(seat.get(), seats.getPerson(seat.get()).withOnline(online))
        .then(() -> matchRunner.submitEvent(new Event.Presence<>(seat.get(), online)))
        .then(matchRunner::deliverDeadlines);
  }

  private void startReconnectTimer(String player) {
    timersByPlayer.put(player, new Timer(true, state.getClock().now() + RECONNECT_TIMEOUT_MS));
  }
}
