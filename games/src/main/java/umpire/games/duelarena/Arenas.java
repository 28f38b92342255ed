package umpire.games.duelarena;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import umpire.api.Account;
import umpire.api.Lists;
import umpire.api.Secret;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Pack;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Arena;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.terms.Stake;

/** Takes two who have agreed into an arena, and counts them down to the fight. */
final class Arenas {
  private static final int COUNTDOWN_TICKS = 5;

  private Arenas() {}

  static Optional<Integer> firstFree(Setting setting, Collection<Duel> duels) {
    var taken = new BitSet();
    duels.forEach(duel -> duel.inArena().ifPresent(inside -> taken.set(inside.arena())));
    return Optional.of(taken.nextClearBit(0))
        .filter(free -> free < setting.grid().layout().arenas().size());
  }

  static void enter(StateBuilder world, Duel duel) {
    int index =
        firstFree(world.setting, world.getDuels()).orElseThrow(Refusal.NO_ARENA_AVAILABLE::raised);
    Arena arena = world.setting.arena(index);
    List<Tile> spawns =
        duel.rulebook().has(Rule.NO_MOVEMENT) ? arena.adjacentSpawns() : arena.spawns();
    List<Secret<Goods>> before =
        Lists.map(duel.seats(), seat -> world.context.hide(world.getGoods(seat), seat));
    // Format 1 left banned gear off, and its later events depend on the inventory's slots.
    Duel entered =
        world.isFormat1Replay()
            ? duel
            : duel.withRemovedGear(
                Lists.map(duel.seats(), seat -> listBannedGear(world, duel, seat)));
    for (int seat : duel.seats()) {
      prepare(world, duel, seat);
      Walking.place(world, seat, spawns.get(duel.side(seat)));
    }
    world.putDuel(
        entered.with(new Duel.Countdown(index, world.computeTickAfter(COUNTDOWN_TICKS), before)));
  }

  /** It waits for anyone offline, who would otherwise start a fight that they can only lose. */
  static void countDown(StateBuilder world, Duel duel, Duel.Countdown countdown) {
    if (world.tick >= countdown.until() && duel.seats().stream().noneMatch(world::isAway)) {
      world.putDuel(duel.with(new Duel.Fighting(countdown.arena(), countdown.fight())));
    }
  }

  /** 3, 2 or 1: the seconds left, rounded up. */
  static int count(Duel.Countdown countdown, long tick) {
    return Math.clamp(Math.ceilDiv((countdown.until() - tick) * Ticks.MS, 1000), 1, 3);
  }

  /**
   * Takes the stakes of {@code seat} out of {@code pack}, and takes off its banned gear. Returns
   * the ids of the gear that went to the bank.
   */
  static List<String> removeStakesAndGear(Pack pack, Duel duel, int seat) {
    for (Stake stake : duel.offer(seat).stakes()) {
      pack.take(stake.slot(), stake.stack().quantity());
    }
    return pack.strip(gear -> !duel.rulebook().allows(gear));
  }

  private static List<String> listBannedGear(StateBuilder world, Duel duel, int seat) {
    return world.getGear(seat).values().stream()
        .filter(id ->
            world.setting.catalogue().get(id) instanceof Item.Gear gear
                && !duel.rulebook().allows(gear))
        .toList();
  }

  private static void prepare(StateBuilder world, Duel duel, int seat) {
    world.updateGoods(seat, pack -> removeStakesAndGear(pack, duel, seat));
    for (Stack staked : duel.offer(seat).stacks()) {
      world.recordTransfer(new Account.Holdings(seat), new Account.Escrow(seat), staked);
    }
    if (!duel.rulebook().allowsSpells()) {
      world.putTactics(seat, world.getTactics(seat).withSpell(Optional.empty()));
    }
  }
}
