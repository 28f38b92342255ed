package umpire.games.linkfight;

import java.util.List;
import java.util.Optional;

/**
 * What a player or spectator sees.
 *
 * @param mine the viewer's own plan
 * @param blows the bout, once both plans are in
 */
public record View(Phase phase, Optional<LinkFight.Plan> mine, List<Blow> blows) {
  /** Where the match is. */
  public enum Phase {
    WAITING,
    ENDED
  }

  /**
   * One attack.
   *
   * @param round from 1
   * @param block the defender's
   * @param energy by seat, after the blow
   */
  public record Blow(
      int round, int attacker, Height attack, Height block, boolean hit, List<Integer> energy) {}
}
