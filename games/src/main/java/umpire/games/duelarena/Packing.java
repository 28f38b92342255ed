package umpire.games.duelarena;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import umpire.games.duelarena.items.Family;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Pack;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Area;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;

/** Wearing, dropping, banking and restocking, as far as a player's duel allows. */
final class Packing {
  private Packing() {}

  static void equip(StateBuilder world, int seat, int slot) {
    Item item = loose(world, seat, slot);
    if (item instanceof Item.Gear gear) {
      Refusal.FORBIDDEN_BY_RULES.when(
          world
              .findDuel(seat)
              .filter(duel -> duel.state() == DuelState.FIGHTING && !duel.rulebook().allows(gear))
              .isPresent());
    }
    regear(world, seat, pack -> pack.equip(slot));
    // Format 1 kept the spell, on which its fights' results depend.
    if (item instanceof Item.Weapon weapon
        && weapon.family() != Family.STAFF
        && !world.isFormat1Replay()) {
      world.putTactics(seat, world.getTactics(seat).withSpell(Optional.empty()));
    }
    Acts.alignEmpowerment(world, seat);
  }

  static void unequip(StateBuilder world, int seat, Slot slot) {
    regear(world, seat, pack -> pack.unequip(slot));
    Acts.alignEmpowerment(world, seat);
  }

  static void drop(StateBuilder world, int seat, int slot) {
    loose(world, seat, slot);
    refuseIn(world, seat, DuelState.COUNTDOWN, DuelState.FINISHED);
    world.updateGoods(
        seat, pack -> world.recordConsumption(seat, pack.take(slot, pack.at(slot).quantity())));
  }

  static void deposit(StateBuilder world, int seat, int slot, long quantity) {
    loose(world, seat, slot);
    atBank(world, seat, pack -> pack.deposit(slot, quantity));
  }

  static void depositAll(StateBuilder world, int seat) {
    List<Optional<Stack>> inventory = world.getGoods(seat).inventory();
    atBank(
        world,
        seat,
        pack -> {
          for (int slot = 0; slot < inventory.size(); slot++) {
            if (inventory.get(slot).isPresent() && !isStaked(world, seat, slot)) {
              pack.deposit(slot, pack.at(slot).quantity());
            }
          }
        });
  }

  static void withdraw(StateBuilder world, int seat, String item, long quantity) {
    atBank(world, seat, pack -> pack.withdraw(item, quantity));
  }

  static void restock(StateBuilder world, int seat) {
    SortedMap<String, Long> owned = world.getGoods(seat).totals();
    atBank(
        world,
        seat,
        pack -> {
          for (Stack supply : world.setting.kit().restock()) {
            // Someone who has banked their basic gear doesn't want it back at each visit.
            Item item = world.setting.catalogue().of(supply);
            if (!(item instanceof Item.Gear) || item.stacks() || !owned.containsKey(item.id())) {
              pack.topUp(supply).ifPresent(made -> world.recordIssue(seat, made));
            }
          }
        });
  }

  /** The item in an inventory slot, or a refusal if there is none or it is staked. */
  static Item loose(StateBuilder world, int seat, int slot) {
    Refusal.ITEM_STAKED.when(isStaked(world, seat, slot));
    return world.setting.catalogue().of(world.createPack(seat).at(slot));
  }

  private static boolean isStaked(StateBuilder world, int seat, int slot) {
    return world
        .findDuel(seat)
        .filter(duel -> duel.state().isSetUp() && duel.offer(seat).stakesSlot(slot))
        .isPresent();
  }

  private static void atBank(StateBuilder world, int seat, Consumer<Pack> change) {
    Area hospital = world.setting.grid().layout().hospital();
    Refusal.NOT_AT_BANK.unless(hospital.contains(world.getWalker(seat).tile()));
    world.updateGoods(seat, change);
  }

  /** What is worn is part of the terms, so on the first two screens a change is announced. */
  private static void regear(StateBuilder world, int seat, Consumer<Pack> change) {
    refuseIn(world, seat, DuelState.CONFIRMING, DuelState.COUNTDOWN, DuelState.FINISHED);
    SortedMap<Slot, Stack> before = world.getGoods(seat).worn();
    world.updateGoods(seat, change);
    SortedMap<Slot, Stack> after = world.getGoods(seat).worn();
    for (Slot slot : Slot.values()) {
      if (!Objects.equals(before.get(slot), after.get(slot))) {
        Optional<String> item = Optional.ofNullable(after.get(slot)).map(Stack::item);
        world
            .findDuel(seat)
            .filter(duel -> duel.state().isSetUp())
            .ifPresent(
                duel -> world.putDuel(duel.with(duel.terms().regear(duel.side(seat), slot, item))));
      }
    }
  }

  private static void refuseIn(StateBuilder world, int seat, DuelState... states) {
    Refusal.INVALID_STATE.when(
        world.findDuel(seat).map(Duel::state).filter(List.of(states)::contains).isPresent());
  }
}
