package umpire.games.duelarena.terms;

import java.util.List;
import java.util.Optional;
import umpire.games.duelarena.items.Slot;

/** Something that one side altered, for the other's banner. */
public sealed interface Change {
  /** Of two changes with the same subject, the banner keeps the later. */
  Object subject();

  /** A rule went on or off. */
  record RuleChanged(Rule rule, boolean on) implements Change {
    @Override
    public Object subject() {
      return rule;
    }
  }

  /** A slot was banned, or allowed again. */
  record BanChanged(Slot slot, boolean banned) implements Change {
    @Override
    public Object subject() {
      return slot;
    }
  }

  /**
   * The net change in an item's stake: a rise by {@code quantity} or, if not {@code added}, a fall.
   *
   * @param peak if the item is new to the stake and has since been reduced, the most that was
   *     staked
   */
  record StakeChanged(String item, long quantity, boolean added, Optional<Long> peak)
      implements Change {
    @Override
    public Object subject() {
      return item;
    }
  }

  /** A slot now holds this item, or nothing. */
  record GearChanged(Slot slot, Optional<String> item) implements Change {
    @Override
    public Object subject() {
      return List.of(slot);
    }
  }
}
