package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;
import umpire.games.duelarena.combat.Blow;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.terms.DuelState;

/**
 * A duel in an arena, as anyone at the wall sees it.
 *
 * @param duel its id
 * @param arena its position in the layout's list
 * @param state {@code COUNTDOWN}, {@code FIGHTING} or {@code FINISHED}
 * @param countdown 3, 2 or 1. The fight begins when it is gone and {@code tick} is 0
 * @param tick the ticks fought so far
 * @param fighters the challenger, then the target
 * @param blows those in the air, and those that landed in the last 3 ticks
 * @param winner a seat, once it is finished, unless it is a draw
 */
public record Bout(
    String duel,
    int arena,
    DuelState state,
    Optional<Integer> countdown,
    int tick,
    List<Duellist> fighters,
    List<Blow> blows,
    Optional<Integer> winner) {
  /**
   * One of the two.
   *
   * @param style how they would attack now
   * @param protection the prayer shown over their head
   */
  public record Duellist(int seat, int hp, Style style, Optional<Prayer> protection) {}
}
