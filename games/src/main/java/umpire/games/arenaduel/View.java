package umpire.games.arenaduel;

import java.util.List;
import java.util.Optional;

/**
 * What a player or spectator sees. Lists are by seat.
 *
 * @param round the round being picked; in a reveal, or after a knockout, the one just played
 * @param mine the viewer's own pick, until the round resolves
 * @param last the latest resolved round
 */
public record View(
    Phase phase, int round, List<Fighter> fighters, Optional<Action> mine, Optional<Clash> last) {
  /** Where a round is. */
  public enum Phase {
    COUNTDOWN,
    SELECTING,
    REVEAL,
    ENDED
  }

  /**
   * A fighter.
   *
   * @param cooldown the rounds in which Special is still barred, one being picked included
   * @param locked whether they have picked
   */
  public record Fighter(int hp, int cooldown, boolean locked) {}

  /** What each fighter did, and the damage that each took. */
  public record Clash(List<Action> actions, List<Integer> damage) {}
}
