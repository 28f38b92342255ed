package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Step;
import umpire.games.duelarena.items.Catalogue;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Area;
import umpire.games.duelarena.map.Arena;
import umpire.games.duelarena.map.Grid;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.terms.Stake;
import umpire.games.duelarena.view.Result;

/**
 * Adapts a stored world to edited manifests. It ends only the duels whose arena or staked item is
 * gone.
 */
final class ManifestChange {
  private final Options oldOptions;
  private final Catalogue catalogue;
  private final Grid grid;
  private final StateBuilder world;

  ManifestChange(Options oldOptions, Setting setting, WorldState state, Context context) {
    this.oldOptions = oldOptions;
    catalogue = setting.catalogue();
    grid = setting.grid();
    // Refunding a removed item needs its entry. Appending the entry keeps the other items' indexes.
    List<Item> items =
        Stream.concat(
                catalogue.items().stream(),
                oldOptions.items().stream().filter(item -> !catalogue.has(item.id())))
            .toList();
    world =
        new StateBuilder(
            state,
            new Setting(grid, new Catalogue(new Catalogue.Listing(items)), setting.kit()),
            context);
  }

  Step<WorldState> adaptWorld() {
    world.getDuels().forEach(this::adaptDuel);
    for (int seat : world.getSeats()) {
      Goods goods = adaptGoods(world.getGoods(seat));
      if (!goods.equals(world.getGoods(seat))) {
        world.putGoods(seat, goods);
      }
      if (!grid.layout().equals(oldOptions.layout())) {
        adaptWalker(seat);
      }
    }
    world.refreshGear();
    return world.buildStep();
  }

  private void adaptDuel(Duel duel) {
    Optional<Integer> arenaIndex = duel.inArena().map(stage -> findArenaIndex(stage.arena()));
    if (arenaIndex.equals(Optional.of(-1))
        || !duel.seats().stream().allMatch(seat -> hasValidStakes(duel, seat))) {
      if (duel.stage() instanceof Duel.Finished finished) {
        Settlement.end(world, duel, finished.winner(), Result.Reason.DEATH);
      } else {
        Settlement.end(world, duel, Optional.empty(), Result.Reason.CANCELLED);
      }
    } else {
      arenaIndex.ifPresent(index -> world.putDuel(duel.with(adaptStage(duel, index))));
    }
  }

  /** Returns the index of the arena with the floor that {@code oldIndex} had, or -1. */
  private int findArenaIndex(int oldIndex) {
    Area floor = oldOptions.layout().arenas().get(oldIndex).floor();
    return Lists.map(grid.layout().arenas(), Arena::floor).indexOf(floor);
  }

  /**
   * Before the countdown a stake is still in its inventory slot, which may no longer hold a stack
   * of it.
   */
  private boolean hasValidStakes(Duel duel, int seat) {
    for (Stake stake : duel.offer(seat).stakes()) {
      Stack stack = stake.stack();
      if (!catalogue.has(stack.item())
          || (duel.state().isSetUp() && stack.quantity() > 1 && !catalogue.of(stack).stacks())) {
        return false;
      }
    }
    return true;
  }

  private Duel.Stage adaptStage(Duel duel, int arenaIndex) {
    return switch (duel.inArena().orElseThrow()) {
      case Duel.Countdown countdown ->
          new Duel.Countdown(
              arenaIndex,
              countdown.until(),
              Lists.map(
                  duel.seats(),
                  seat ->
                      world.context.hide(
                          adaptGoods(world.context.open(countdown.before().get(duel.side(seat)))),
                          seat)));
      case Duel.Fighting fighting -> new Duel.Fighting(arenaIndex, fighting.fight());
      case Duel.Finished finished ->
          new Duel.Finished(arenaIndex, finished.fight(), finished.winner(), finished.until());
    };
  }

  /** Moves to the bank what can no longer be carried or worn where it is. */
  private Goods adaptGoods(Goods goods) {
    return Goods.arranged(goods.totals(), goods.inventory(), goods.worn(), catalogue);
  }

  /**
   * Moves a player who can no longer reach their arena's spawn, or the lobby, to there. Others keep
   * their destination.
   */
  private void adaptWalker(int seat) {
    Tile home =
        world
            .findDuel(seat)
            .flatMap(duel ->
                duel.inArena()
                    .map(stage -> world.setting.arena(stage.arena()).spawns().get(duel.side(seat))))
            .orElseGet(() -> world.context.chance().pick(grid.arrivals()));
    Walker walker = world.getWalker(seat);
    world.putWalker(
        seat,
        grid.isOpen(walker.tile()) && grid.connects(home, walker.tile())
            ? walker.along(
                walker
                    .destination()
                    .filter(grid::isOpen)
                    .map(goal -> grid.findPath(walker.tile(), goal))
                    .orElse(List.of()))
            : walker.at(home));
  }
}
