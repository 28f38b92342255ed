package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;

/**
 * A player as anyone sees them.
 *
 * @param hp of 99
 * @param gear what they wear of cape, legs, body, head, shield and weapon, in that order, as
 *     positions in the options' {@code items}
 * @param busy why they can't be challenged now
 */
public record Avatar(int seat, int x, int z, int hp, List<Integer> gear, Optional<Busy> busy) {
  /** What keeps a player from a challenge. */
  public enum Busy {
    CHALLENGE,
    DUEL,
    AWAY
  }
}
