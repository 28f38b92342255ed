package umpire.games.duelarena.items;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that a player owns, escrow aside. A {@link Pack} changes it.
 *
 * @param bank may hold items that the manifests no longer list. They stay there
 */
public record Goods(
    List<Optional<Stack>> inventory, SortedMap<Slot, Stack> worn, SortedMap<String, Long> bank) {
  public static final int SLOTS = 28;

  public Goods {
    bank = Bank.copyOf(bank);
  }

  /** With an empty inventory. */
  static Goods of(SortedMap<Slot, Stack> worn, SortedMap<String, Long> bank) {
    return new Goods(Collections.nCopies(SLOTS, Optional.empty()), worn, bank);
  }

  /**
   * Exactly these holdings, laid out as they were before wherever that is still possible. The rest
   * is in the bank.
   */
  public static Goods arranged(
      SortedMap<String, Long> holdings,
      List<Optional<Stack>> inventory,
      SortedMap<Slot, Stack> worn,
      Catalogue catalogue) {
    var pack = new Pack(of(new TreeMap<>(), holdings), catalogue);
    pack.arrange(inventory, worn);
    return pack.buildGoods();
  }

  /** Returns the bank's contents by item id, as the same list while the bank is unchanged. */
  public List<Stack> listBankStacks() {
    return Bank.copyOf(bank).getStacks();
  }

  /** The inventory and what is worn. */
  public Stream<Stack> carried() {
    return Stream.concat(inventory.stream().flatMap(Optional::stream), worn.values().stream());
  }

  /** How many of each item there are, wherever they lie. */
  public SortedMap<String, Long> totals() {
    var totals = new TreeMap<>(bank);
    carried().forEach(stack -> totals.merge(stack.item(), stack.quantity(), Math::addExact));
    return totals;
  }
}
