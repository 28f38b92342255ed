package umpire.engine.match;

import umpire.engine.json.RawJson;

/**
 * Everything that a match depends on besides its events. The component names are part of the stored
 * format.
 *
 * @param number the index of this match among the room's matches of this game, from 1
 * @param seats the number of seats that are occupied at the start
 * @param turn the first turn, which is above every turn of the room's earlier matches
 * @param rated whether it is a quick match
 */
public record MatchSetup(
    String id,
    String game,
    int version,
    int number,
    RawJson options,
    Seed seed,
    int seats,
    long turn,
    boolean rated) {
  public MatchSetup withOptions(RawJson newOptions) {
    return new MatchSetup(id, game, version, number, newOptions, seed, seats, turn, rated);
  }

  /** A match that is not rated. */
  public MatchSetup(
      String id,
      String game,
      int version,
      int number,
      RawJson options,
      Seed seed,
      int seats,
      long turn) {
    this(id, game, version, number, options, seed, seats, turn, false);
  }
}
