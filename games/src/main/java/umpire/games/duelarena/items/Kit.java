package umpire.games.duelarena.items;

import java.util.List;
import java.util.TreeMap;
import umpire.api.Require;

/**
 * The manifest {@code kit.json}.
 *
 * @param worn with the inventory and the bank, what each player is given once
 * @param restock what the hospital brings each player's supplies up to, for nothing
 */
public record Kit(List<Stack> worn, List<Stack> inventory, List<Stack> bank, List<Stack> restock) {
  /** Throws {@link IllegalArgumentException}, naming the entry, if it doesn't suit these items. */
  public Kit checked(Catalogue catalogue) {
    checkItems("worn", worn, catalogue);
    checkItems("inventory", inventory, catalogue);
    checkItems("bank", bank, catalogue);
    checkItems("restock", restock, catalogue);
    for (int i = 0; i < restock.size(); i++) {
      Require.that(
          catalogue.value(restock.get(i)) == 0,
          "restock[" + i + "]: " + restock.get(i).item() + " is free, so its value must be 0");
    }
    unpack(catalogue);
    return this;
  }

  /** A new player's belongings. */
  public Goods unpack(Catalogue catalogue) {
    var gear = new TreeMap<Slot, Stack>();
    for (int i = 0; i < worn.size(); i++) {
      Stack stack = worn.get(i);
      String place = "worn[" + i + "]: " + stack.item();
      if (!(catalogue.of(stack) instanceof Item.Gear item)) {
        throw new IllegalArgumentException(place + " can't be worn");
      }
      Require.that(item.stacks() || stack.quantity() == 1, place + " can only be worn singly");
      Require.that(gear.put(item.slot(), stack) == null, place + " needs a slot that is taken");
    }
    Require.that(
        !gear.containsKey(Slot.SHIELD)
            || worn.stream().noneMatch(stack -> ((Item.Gear) catalogue.of(stack)).needsBothHands()),
        "worn: a two-handed weapon leaves no hand for a shield");
    var banked = new TreeMap<String, Long>();
    bank.forEach(stack -> banked.merge(stack.item(), stack.quantity(), Math::addExact));
    var pack = new Pack(Goods.of(gear, banked), catalogue);
    for (int i = 0; i < inventory.size(); i++) {
      Require.that(
          !pack.receive(inventory.get(i)),
          "inventory[" + i + "]: it doesn't fit in " + Goods.SLOTS + " slots");
    }
    return pack.buildGoods();
  }

  private static void checkItems(String list, List<Stack> stacks, Catalogue catalogue) {
    for (int i = 0; i < stacks.size(); i++) {
      Stack stack = stacks.get(i);
      String place = list + "[" + i + "].";
      Require.that(catalogue.has(stack.item()), place + "item: items.json has no " + stack.item());
      Require.between(place + "quantity", stack.quantity(), 1, Stack.MAX);
    }
  }
}
