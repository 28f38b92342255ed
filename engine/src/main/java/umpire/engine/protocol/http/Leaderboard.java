package umpire.engine.protocol.http;

import java.util.List;

/** A game's highest-rated players, the highest first. Provisional players follow the rest. */
public record Leaderboard(List<Leader> players) {
  /**
   * One player.
   *
   * @param matches the number of their rated results
   * @param provisional whether they have fewer than five rated opponents who have each played
   *     someone else
   */
  public record Leader(String id, String name, int rating, long matches, boolean provisional) {}
}
