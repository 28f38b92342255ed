package umpire.games.duelarena.items;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import umpire.games.duelarena.refusal.Refusal;

/** A working copy of someone's belongings. After a refusal it must be thrown away. */
public final class Pack {
  private final Goods original;
  private final Catalogue catalogue;
  private final List<Optional<Stack>> inventory;
  private final SortedMap<Slot, Stack> worn;
  private final SortedMap<String, Long> bank;

  public Pack(Goods goods, Catalogue catalogue) {
    original = goods;
    this.catalogue = catalogue;
    inventory = new ArrayList<>(goods.inventory());
    worn = new TreeMap<>(goods.worn());
    bank = new TreeMap<>(goods.bank());
  }

  /** Returns the current goods. Each unchanged part is the same reference as in the original. */
  public Goods buildGoods() {
    return new Goods(
        inventory.equals(original.inventory()) ? original.inventory() : List.copyOf(inventory),
        worn.equals(original.worn()) ? original.worn() : new TreeMap<>(worn),
        bank.equals(original.bank()) ? original.bank() : Bank.copyOf(bank));
  }

  public Stack at(int slot) {
    return inventory.get(slot).orElseThrow(Refusal.NO_SUCH_ITEM::raised);
  }

  /** Removes some of an inventory slot, and gives them. */
  public Stack take(int slot, long quantity) {
    Stack held = at(slot);
    Refusal.BAD_QUANTITY.when(quantity < 1 || quantity > held.quantity());
    inventory.set(slot, held.less(quantity));
    return new Stack(held.item(), quantity);
  }

  /** Adds to the inventory, and banks what doesn't fit. Gives whether any was banked. */
  public boolean receive(Stack stack) {
    long left = stack.quantity() - fit(stack);
    changeBank(stack.item(), left);
    return left > 0;
  }

  /** Wears an inventory slot. What it replaces takes that slot. */
  public void equip(int slot) {
    Stack stack = at(slot);
    if (!(catalogue.of(stack) instanceof Item.Gear gear)) {
      throw Refusal.NOT_WEARABLE.raised();
    }
    Stack old = worn.get(gear.slot());
    if (old != null && gear.stacks() && old.item().equals(stack.item())) {
      long more = Math.min(stack.quantity(), Stack.MAX - old.quantity());
      worn.put(gear.slot(), new Stack(old.item(), old.quantity() + take(slot, more).quantity()));
      return;
    }
    worn.put(gear.slot(), stack);
    inventory.set(slot, Optional.ofNullable(old));
    if (isShortOfHands()) {
      unequip(gear.slot() == Slot.WEAPON ? Slot.SHIELD : Slot.WEAPON);
    }
  }

  public void unequip(Slot slot) {
    Stack stack = remove(slot);
    Refusal.INVENTORY_FULL.when(fit(stack) < stack.quantity());
  }

  /**
   * Takes off the {@code banned} gear. Returns the ids of what went to the bank for lack of room.
   */
  public List<String> strip(Predicate<Item.Gear> banned) {
    var bankedIds = new ArrayList<String>();
    for (Slot slot : Slot.values()) {
      if (gear(slot).filter(banned).isPresent()) {
        Stack stack = remove(slot);
        if (receive(stack)) {
          bankedIds.add(stack.item());
        }
      }
    }
    return List.copyOf(bankedIds);
  }

  /**
   * Wears {@code itemId} from the inventory, or else from the bank, if it is in either. Returns
   * whether an item that it displaced went to the bank.
   */
  public boolean restoreGear(String itemId) {
    if (!catalogue.has(itemId) || !(catalogue.get(itemId) instanceof Item.Gear gear)) {
      return false;
    }
    Optional<Stack> stack = takeFirstStack(itemId).or(() -> fetch(new Stack(itemId, Stack.MAX)));
    if (stack.isEmpty()) {
      return false;
    }
    Stack displaced = worn.put(gear.slot(), stack.get());
    boolean banked = displaced != null && receive(displaced);
    return (isShortOfHands() && receive(remove(Slot.SHIELD))) || banked;
  }

  private Optional<Stack> takeFirstStack(String itemId) {
    for (int slot = 0; slot < inventory.size(); slot++) {
      if (inventory.get(slot).filter(held -> held.item().equals(itemId)).isPresent()) {
        return Optional.of(take(slot, at(slot).quantity()));
      }
    }
    return Optional.empty();
  }

  /** Removes one of the worn ammunition, and gives it. */
  public Stack shoot() {
    Stack quiver = remove(Slot.AMMO);
    quiver.less(1).ifPresent(rest -> worn.put(Slot.AMMO, rest));
    return new Stack(quiver.item(), 1);
  }

  public void deposit(int slot, long quantity) {
    changeBank(take(slot, quantity).item(), quantity);
  }

  /** Takes as many of them as fit. */
  public void withdraw(String item, long quantity) {
    Refusal.NO_SUCH_ITEM.unless(banked(item) > 0 && catalogue.has(item));
    Refusal.BAD_QUANTITY.when(quantity < 1 || quantity > banked(item));
    long taken = fit(new Stack(item, quantity));
    Refusal.INVENTORY_FULL.when(taken == 0);
    changeBank(item, -taken);
  }

  /**
   * Brings what is carried of an item up to a quantity, as far as it fits, from the bank first.
   * Gives those that had to be made.
   */
  public Optional<Stack> topUp(Stack wanted) {
    String item = wanted.item();
    long carried = buildGoods().totals().getOrDefault(item, 0L) - banked(item);
    long added =
        wanted.quantity() > carried ? fit(new Stack(item, wanted.quantity() - carried)) : 0;
    long fromBank = Math.min(added, banked(item));
    changeBank(item, -fromBank);
    return added > fromBank ? Optional.of(new Stack(item, added - fromBank)) : Optional.empty();
  }

  /**
   * Moves things from the bank to where they lay before, as far as they are there and still fit.
   */
  void arrange(List<Optional<Stack>> slots, SortedMap<Slot, Stack> gear) {
    for (int i = 0; i < slots.size(); i++) {
      inventory.set(i, slots.get(i).flatMap(this::fetch));
    }
    gear.forEach((slot, stack) -> {
      if (catalogue.has(stack.item())
          && catalogue.of(stack) instanceof Item.Gear item
          && item.slot() == slot) {
        fetch(stack).ifPresent(found -> worn.put(slot, found));
      }
    });
    if (isShortOfHands()) {
      receive(remove(Slot.SHIELD));
    }
  }

  private Optional<Stack> fetch(Stack stack) {
    String item = stack.item();
    if (banked(item) == 0 || !catalogue.has(item)) {
      return Optional.empty();
    }
    long found = Math.min(Math.min(stack.quantity(), banked(item)), capacity(item));
    changeBank(item, -found);
    return Optional.of(new Stack(item, found));
  }

  /** Puts as many as fit into the inventory, and gives that number. */
  private long fit(Stack stack) {
    String item = stack.item();
    if (catalogue.get(item).stacks()) {
      for (int i = 0; i < inventory.size(); i++) {
        if (inventory.get(i).filter(held -> held.item().equals(item)).isPresent()) {
          return pile(i, stack);
        }
      }
    }
    int free = inventory.indexOf(Optional.<Stack>empty());
    if (free < 0) {
      return 0;
    }
    long placed = pile(free, stack);
    return placed + stack.less(placed).map(this::fit).orElse(0L);
  }

  private long pile(int slot, Stack stack) {
    long held = inventory.get(slot).map(Stack::quantity).orElse(0L);
    long added = Math.min(stack.quantity(), capacity(stack.item()) - held);
    inventory.set(slot, Optional.of(new Stack(stack.item(), held + added)));
    return added;
  }

  private long capacity(String item) {
    return catalogue.get(item).stacks() ? Stack.MAX : 1;
  }

  private boolean isShortOfHands() {
    return worn.containsKey(Slot.SHIELD)
        && gear(Slot.WEAPON).filter(Item.Gear::needsBothHands).isPresent();
  }

  private Optional<Item.Gear> gear(Slot slot) {
    return Optional.ofNullable(worn.get(slot)).map(stack -> (Item.Gear) catalogue.of(stack));
  }

  private Stack remove(Slot slot) {
    return Optional.ofNullable(worn.remove(slot)).orElseThrow(Refusal.NO_SUCH_ITEM::raised);
  }

  private long banked(String item) {
    return bank.getOrDefault(item, 0L);
  }

  private void changeBank(String item, long change) {
    bank.put(item, Math.addExact(banked(item), change));
    bank.remove(item, 0L);
  }
}
