package umpire.games.duelarena.bot;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import umpire.games.duelarena.items.Catalogue;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.view.Me;

/** What the bot carries, as its view shows it. */
record Hand(Me me, Catalogue catalogue) {
  /** What is worn, then the inventory. */
  Stream<Item> carried() {
    return Stream.concat(
            me.equipment().values().stream(), me.inventory().stream().flatMap(Optional::stream))
        .map(catalogue::of);
  }

  Optional<Item.Gear> worn(Slot slot) {
    return Optional.ofNullable(me.equipment().get(slot))
        .map(stack -> (Item.Gear) catalogue.of(stack));
  }

  /** The first inventory slot that holds such an item. */
  Optional<Integer> find(Predicate<Item> wanted) {
    return IntStream.range(0, me.inventory().size())
        .filter(slot -> me.inventory().get(slot).map(catalogue::of).filter(wanted).isPresent())
        .boxed()
        .findFirst();
  }

  /** A two-handed weapon sends the shield to the inventory, which must have room. */
  boolean canWield(Item.Weapon weapon) {
    return !weapon.needsBothHands()
        || worn(Slot.SHIELD).isEmpty()
        || me.inventory().contains(Optional.<Stack>empty());
  }
}
