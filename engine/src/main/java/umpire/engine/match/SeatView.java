package umpire.engine.match;

/**
 * One viewer's view of a match, as the game's own type. Comparing two may run the game's code.
 *
 * @param awaited whether the game awaits this viewer's move
 */
public record SeatView(Object value, boolean awaited) {}
