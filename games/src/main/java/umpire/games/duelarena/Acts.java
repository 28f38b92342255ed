package umpire.games.duelarena;

import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import umpire.games.duelarena.combat.Fighter;
import umpire.games.duelarena.combat.Loadout;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Special;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.terms.Rulebook;
import umpire.games.duelarena.view.Result;

/** What a fighter may do, under the duel's rules. */
final class Acts {
  private Acts() {}

  /** Why someone so equipped can't attack, if they can't. */
  static Optional<Refusal> bar(Rulebook rulebook, Loadout loadout, SortedMap<Slot, String> gear) {
    if (!rulebook.allows(loadout.style(), loadout.weapon())) {
      return Optional.of(Refusal.FORBIDDEN_BY_RULES);
    }
    return loadout.style() == Style.RANGED && !gear.containsKey(Slot.AMMO)
        ? Optional.of(Refusal.NO_AMMO)
        : Optional.empty();
  }

  static void attack(StateBuilder world, int seat) {
    Duel duel = world.requireDuel(seat, DuelState.FIGHTING);
    Optional<Refusal> bar = bar(duel.rulebook(), world.getLoadout(seat), world.getGear(seat));
    if (bar.isPresent()) {
      throw bar.get().raised();
    }
    Walking.stop(world, seat);
    world.putDuel(duel.with(seat, duel.fighter(seat).attacking(true)));
  }

  static void use(StateBuilder world, int seat, int slot) {
    Item item = Packing.loose(world, seat, slot);
    switch (item) {
      case Item.Food food -> act(world, seat, Rule.NO_FOOD, me -> me.eating(food.heals()));
      case Item.Potion potion ->
          act(world, seat, Rule.NO_POTIONS, me -> me.drinking(potion.brew()));
      default -> throw Refusal.NOT_USABLE.raised();
    }
    world.updateGoods(seat, pack -> world.recordConsumption(seat, pack.take(slot, 1)));
  }

  static void pray(StateBuilder world, int seat, Prayer prayer, boolean on) {
    act(world, seat, Rule.NO_PRAYER, me -> me.praying(prayer, on));
  }

  static void armSpecial(StateBuilder world, int seat, boolean on) {
    act(
        world,
        seat,
        Rule.NO_SPECIAL_ATTACK,
        me -> {
          if (on) {
            Special special =
                world.getLoadout(seat).special().orElseThrow(Refusal.NO_SPECIAL_ATTACK::raised);
            Refusal.NO_SPECIAL_ENERGY.when(special.cost() > me.energy().percent());
          }
          return me.arming(on);
        });
  }

  static void choose(StateBuilder world, int seat, Stance stance) {
    world.putTactics(seat, world.getTactics(seat).withStance(stance));
  }

  static void choose(StateBuilder world, int seat, Optional<Spell> spell) {
    Refusal.FORBIDDEN_BY_RULES.when(
        spell.isPresent()
            && world
                .findDuel(seat)
                .filter(duel -> !duel.state().isSetUp() && !duel.rulebook().allowsSpells())
                .isPresent());
    world.putTactics(seat, world.getTactics(seat).withSpell(spell));
    alignEmpowerment(world, seat);
  }

  static void setAutoRetaliate(StateBuilder world, int seat, boolean on) {
    world.putTactics(seat, world.getTactics(seat).withAutoRetaliate(on));
  }

  /** Replaces an active empowering prayer with that of the style in which {@code seat} attacks. */
  static void alignEmpowerment(StateBuilder world, int seat) {
    // Format 1 kept the prayer, on which its fights' results depend.
    if (world.isFormat1Replay()) {
      return;
    }
    Prayer prayer = Prayer.empowering(world.getLoadout(seat).style());
    world
        .findDuel(seat)
        .filter(duel ->
            duel.state() == DuelState.FIGHTING && duel.fighter(seat).prayers().empowersAny())
        .ifPresent(
            duel -> world.putDuel(duel.with(seat, duel.fighter(seat).praying(prayer, true))));
  }

  static void forfeit(StateBuilder world, int seat) {
    Duel duel = world.requireDuel(seat, DuelState.FIGHTING);
    Refusal.CANNOT_FORFEIT.when(duel.rulebook().has(Rule.NO_FORFEIT));
    Settlement.end(world, duel, Optional.of(1 - duel.side(seat)), Result.Reason.FORFEIT);
  }

  private static void act(
      StateBuilder world, int seat, Rule forbidding, UnaryOperator<Fighter> act) {
    Duel duel = world.requireDuel(seat, DuelState.FIGHTING);
    Refusal.FORBIDDEN_BY_RULES.when(duel.rulebook().has(forbidding));
    world.putDuel(duel.with(seat, act.apply(duel.fighter(seat))));
  }
}
