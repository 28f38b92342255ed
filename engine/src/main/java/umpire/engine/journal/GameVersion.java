package umpire.engine.journal;

/** One version of the game with the id {@code game}. */
public record GameVersion(String game, int version) {
  /** Returns text such as "2 matches of poker version 1". */
  public String formatMatches(long matchCount) {
    return "%d %s of %s version %d"
        .formatted(matchCount, matchCount == 1 ? "match" : "matches", game, version);
  }
}
