package umpire.testkit.simulate.check;

import java.util.List;
import umpire.engine.match.MatchSetup;

/**
 * One of a room's matches.
 *
 * @param finalState the room when the match ended, or else at the end of its journal
 */
public record ReplayedMatch(
    MatchSetup setup, List<ReplayedEvent> events, ReplayedRoom finalState) {}
