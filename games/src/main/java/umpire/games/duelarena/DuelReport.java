package umpire.games.duelarena;

import java.util.List;
import java.util.SortedSet;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.Result;

/**
 * The audit log's entry for a completed or cancelled duel.
 *
 * @param reached the step in which it ended
 * @param sides the challenger's, then the target's
 */
public record DuelReport(
    Result.Reason reason,
    DuelState reached,
    SortedSet<Rule> rules,
    SortedSet<Slot> bannedSlots,
    List<Side> sides) {
  /** One player, and what they staked. */
  public record Side(int seat, boolean bot, boolean won, List<Lot> stakes, long value) {}
}
