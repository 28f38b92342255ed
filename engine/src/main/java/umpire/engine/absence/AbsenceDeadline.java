package umpire.engine.absence;

/**
 * The end of an offline player's grace period.
 *
 * @param matchTime when it ends, unless they return first
 * @param replaced whether a bot then takes the seat. Otherwise the player leaves the match
 */
public record AbsenceDeadline(int seat, long matchTime, boolean replaced) {}
