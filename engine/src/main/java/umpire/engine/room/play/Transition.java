package umpire.engine.room.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.json.RawJson;
import umpire.engine.match.Events;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;

/**
 * The result of running the rules on some events, before the room has changed. It lets a command
 * that seats a player and plays their first move do both or neither.
 *
 * @param setup present if the match starts with these events
 * @param initialDigest that of a starting match before the events, unless the rules failed to start
 * @param entries the events for the journal, including one on which the rules failed
 * @param match the last valid state
 */
public record Transition(
    Optional<MatchSetup> setup,
    Optional<Integer> initialDigest,
    List<JournalEntry> entries,
    Optional<Match> match,
    Optional<RulesError> error) {

  /**
   * Applies {@code events} at {@code matchTime} to the match that {@code initialMatch} supplies.
   *
   * @throws Refusal if the rules refuse the start or an event
   */
  static Transition evaluate(
      Optional<MatchSetup> setup,
      Supplier<Match> initialMatch,
      List<Event<ParsedMove>> events,
      long matchTime) {
    var entries = new ArrayList<JournalEntry>(events.size());
    Optional<Integer> initialDigest = Optional.empty();
    Match match = null;
    Event<RawJson> storedEvent = null;
    try {
      match = initialMatch.get();
      initialDigest = setup.isPresent() ? Optional.of(match.getDigest()) : initialDigest;
      for (int index = 0; index < events.size(); index++) {
        Event<ParsedMove> event = events.get(index);
        if (match.getOutcome().isEmpty()) {
          storedEvent = Events.toStoredEvent(event);
          match = match.applyEvent(event, matchTime);
          entries.add(
              new JournalEntry.MatchEvent(matchTime, storedEvent, Optional.of(match.getDigest())));
        }
      }
      return new Transition(setup, initialDigest, entries, Optional.of(match), Optional.empty());
    } catch (RulesError error) {
      if (storedEvent != null) {
        entries.add(new JournalEntry.MatchEvent(matchTime, storedEvent, Optional.empty()));
      }
      return new Transition(
          setup, initialDigest, entries, Optional.ofNullable(match), Optional.of(error));
    }
  }
}
