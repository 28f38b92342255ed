package umpire.engine.protocol;

/**
 * The countdown of an offline player, as part of a frame.
 *
 * @param timeLeftMs what is left of their grace period
 * @param replaced whether a bot then takes the seat. Otherwise they leave the match
 */
public record AbsencePart(int seat, long timeLeftMs, boolean replaced) {}
