package umpire.testkit.simulate.check;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import umpire.api.Absence;
import umpire.api.Event;
import umpire.api.Seating;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RoomWrite;
import umpire.engine.json.RawJson;
import umpire.engine.match.Match;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.testkit.simulate.trace.Commit;
import umpire.testkit.simulate.trace.Delivery;
import umpire.testkit.simulate.trace.ServerStatus;
import umpire.testkit.simulate.trace.Trace;

/**
 * Checks that no fault takes time from a player. From any frame that shows the match clock, the
 * clock may advance by no more than the {@linkplain ServerStatus#playableMs playable time}. A
 * player loses their seat to absence only after the whole grace period on that clock, and no match
 * starts while one is offline.
 */
public final class ClockCheck {

  private final Timeline timeline;
  private final Trace trace;

  /** The match time at which each offline seat went offline. */
  private final Map<Integer, Long> offlineTimesBySeat = new HashMap<>();

  /** The time offline of each seat in this match, before its current absence. */
  private final Map<Integer, Long> earlierOfflineMsBySeat = new HashMap<>();

  /** The upper bound on the match time minus the playable time. */
  private long maxOffsetMs;

  private ClockCheck(Timeline timeline, Trace trace) {
    this.timeline = timeline;
    this.trace = trace;
  }

  public static void checkClocks(Timeline timeline, Trace trace) {
    var check = new ClockCheck(timeline, trace);
    var deliveries = new ArrayDeque<>(trace.listDeliveries(timeline.getRoomId()));
    for (Commit commit : trace.listCommits(timeline.getRoomId())) {
      RoomWrite write = commit.write();
      while (!deliveries.isEmpty() && deliveries.getFirst().journalSize() <= write.position()) {
        check.checkDelivery(deliveries.removeFirst());
      }
      for (int index = (int) write.position(); index < write.nextPosition(); index++) {
        check.checkEntry(index, commit.server());
      }
    }
    deliveries.forEach(check::checkDelivery);
  }

  private void checkDelivery(Delivery delivery) {
    if (delivery.message() instanceof Message.Frame(_, _, Optional<MatchPart> part, _)) {
      ReplayedRoom state = timeline.getStateAt(delivery.journalSize());
      part.flatMap(MatchPart::timeLeftMs)
          .ifPresent(timeLeftMs -> {
            long matchTimeMs = state.match().flatMap(Match::getDeadline).orElseThrow() - timeLeftMs;
            checkMatchTime(matchTimeMs, delivery.server(), state);
            // In the other cases, the clock may be later than the frame shows.
            if (timeLeftMs > 0 && !delivery.server().delayed()) {
              maxOffsetMs = matchTimeMs - delivery.server().playableMs();
            }
          });
    }
  }

  private void checkEntry(int index, ServerStatus server) {
    switch (timeline.getEntries().get(index)) {
      case JournalEntry.MatchStarted _ -> {
        checkEveryoneOnline(timeline.getStateAt(index + 1));
        maxOffsetMs = 0;
        earlierOfflineMsBySeat.clear();
        offlineTimesBySeat.clear();
      }
      case JournalEntry.MatchEvent(long timeMs, Event<RawJson> event, _) -> {
        checkMatchTime(timeMs, server, timeline.getStateAt(index + 1));
        checkEvent(event, timeMs, index);
      }
      case JournalEntry.Vacated(int seat) -> checkSeatWaited(timeline.getStateAt(index), seat);
      case JournalEntry.MatchEnded end -> {
        // The room imposes a walkover with no event, so only a bound on its time is known.
        if (timeline.getStateAt(index).isWalkover(end.outcome())) {
          checkRemoval(
              1 - end.outcome().winners().getFirst(), server.playableMs() + maxOffsetMs, index);
        }
      }
      default -> {}
    }
  }

  private void checkEvent(Event<RawJson> event, long timeMs, int index) {
    switch (event) {
      case Event.Presence<RawJson>(int seat, boolean online) -> {
        earlierOfflineMsBySeat.put(seat, computeOfflineMs(seat, timeMs));
        offlineTimesBySeat.compute(seat, (_, _) -> online ? null : timeMs);
      }
      case Event.Left<RawJson>(int seat) -> checkRemoval(seat, timeMs, index);
      // The preceding entry has replaced the seat's occupant, or else has started the match.
      case Event.BotSeated<RawJson>(int seat) when timeMs > 0 ->
          checkRemoval(seat, timeMs, index - 1);
      default -> {}
    }
  }

  private void checkMatchTime(long matchTimeMs, ServerStatus server, ReplayedRoom state) {
    long excessMs = matchTimeMs - server.playableMs() - maxOffsetMs;
    if (excessMs > 0) {
      throw new InvariantViolation(
          Invariant.FAIR_TIME,
          state.position(),
          "The match clock ran for %d ms in which the server was down, stalled or without the rules."
              .formatted(excessMs));
    }
  }

  /** Checks the removal from {@code seat} of whoever had it before the entry at {@code index}. */
  private void checkRemoval(int seat, long timeMs, int index) {
    Optional<String> playerId = timeline.getStateAt(index).findPlayerId(seat);
    long offlineMs = computeOfflineMs(seat, timeMs);
    if (playerId.isPresent()
        && offlineMs < getGraceMs(timeline.getStateAt(index), seat)
        && !trace.hasDeparted(playerId.get())
        && !timeline.getEntries().contains(new JournalEntry.Kicked(playerId.get()))) {
      throw new InvariantViolation(
          Invariant.FAIR_TIME,
          timeline.getStateAt(index + 1).position(),
          "Seat %d was removed after %d ms offline, which is within its grace period."
              .formatted(seat, offlineMs));
    }
  }

  /**
   * No newcomer needs a seat in a simulation, so between matches only a kick removes an offline
   * player.
   */
  private void checkSeatWaited(ReplayedRoom state, int seat) {
    if (timeline.getDefinition().getManifest().seating() == Seating.FIXED
        && (state.match().isEmpty() || state.endEntry().isPresent())
        && state.occupantsBySeat().get(seat) instanceof Occupant.Person person
        && !person.online()
        && !timeline.getEntries().contains(new JournalEntry.Kicked(person.player()))) {
      throw new InvariantViolation(
          Invariant.FAIR_TIME,
          state.position(),
          "Seat " + seat + " was vacated between matches while its player was offline.");
    }
  }

  /** Nobody can then lose a match that started while they were offline. */
  private static void checkEveryoneOnline(ReplayedRoom state) {
    state
        .occupantsBySeat()
        .forEach((seat, occupant) -> {
          if (occupant instanceof Occupant.Person person && !person.online()) {
            throw new InvariantViolation(
                Invariant.FAIR_TIME,
                state.position(),
                "A match started while seat " + seat + " was offline.");
          }
        });
  }

  private long computeOfflineMs(int seat, long timeMs) {
    return earlierOfflineMsBySeat.getOrDefault(seat, 0L)
        + timeMs
        - offlineTimesBySeat.getOrDefault(seat, timeMs);
  }

  private static long getGraceMs(ReplayedRoom state, int seat) {
    return switch (state.match().orElseThrow().getAbsence(seat)) {
      case Absence.Leaves leaves -> leaves.grace().toMillis();
      case Absence.Replaced replaced -> replaced.grace().toMillis();
      case Absence.Ignored _ -> Long.MAX_VALUE;
    };
  }
}
