package umpire.testkit.simulate.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.api.Outcome;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.match.Match;
import umpire.testkit.simulate.trace.JournalPosition;

/**
 * The state of a room at {@code position}, as derived from its journal.
 *
 * @param match the last valid state of the latest match
 * @param endEntry present if that match has ended
 */
public record ReplayedRoom(
    JournalPosition position,
    Optional<Match> match,
    Map<Integer, Occupant> occupantsBySeat,
    Optional<JournalEntry.MatchEnded> endEntry) {
  Optional<Integer> findSeat(String playerId) {
    return occupantsBySeat.keySet().stream()
        .filter(seat -> findPlayerId(seat).equals(Optional.of(playerId)))
        .findFirst();
  }

  /** Returns empty if {@code seat} is vacant or has a bot. */
  Optional<String> findPlayerId(int seat) {
    return occupantsBySeat.get(seat) instanceof Occupant.Person person
        ? Optional.of(person.player())
        : Optional.empty();
  }

  /** Returns whether {@code outcome} is a walkover that the rules have not declared themselves. */
  boolean isWalkover(Outcome outcome) {
    return match.flatMap(Match::getOutcome).isEmpty()
        && List.of(Outcome.walkover(0), Outcome.walkover(1)).contains(outcome);
  }

  boolean isAbortedByRulesError() {
    return endEntry.filter(end -> end.outcome().equals(Outcome.RULES_ERROR)).isPresent();
  }
}
