package umpire.testkit.simulate.check;

import umpire.api.Event;
import umpire.engine.json.RawJson;
import umpire.engine.match.Match;
import umpire.testkit.simulate.trace.JournalPosition;

/**
 * A match event, with the match before and after it.
 *
 * @param timeMs the match time of the event
 * @param position the position just after the event's journal entry
 */
public record ReplayedEvent(
    Event<RawJson> event, long timeMs, Match before, Match after, JournalPosition position) {}
