package umpire.testkit.simulate;

import java.util.Map;
import java.util.Optional;
import umpire.api.Outcome;

/**
 * The statistics of one match that passed every check.
 *
 * @param seatCount the number of seat indexes that the match assigned
 * @param outcome empty if the match did not end, as in a world
 * @param counts the number of injected faults and of comparisons, by report label
 */
record RunResult(
    int seatCount,
    Optional<Outcome> outcome,
    long eventCount,
    long durationMs,
    Map<String, Long> counts) {}
