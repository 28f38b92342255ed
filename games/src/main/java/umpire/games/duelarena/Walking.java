package umpire.games.duelarena;

import java.util.Optional;
import umpire.games.duelarena.map.Grid;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;

/** Sends players on their way, and moves them each tick. Nobody blocks anybody. */
final class Walking {
  private Walking() {}

  static void send(StateBuilder world, int seat, Tile goal) {
    Grid grid = world.setting.grid();
    Refusal.OFF_THE_MAP.unless(grid.layout().bounds().contains(goal));
    Optional<Duel> inArena = world.findDuel(seat).filter(duel -> !duel.state().isSetUp());
    if (inArena.isPresent()) {
      Duel duel = world.requireDuel(seat, DuelState.FIGHTING);
      Refusal.FORBIDDEN_BY_RULES.when(duel.rulebook().has(Rule.NO_MOVEMENT));
      world.putDuel(duel.with(seat, duel.fighter(seat).attacking(false)));
    }
    Walker walker = world.getWalker(seat);
    world.putWalker(seat, walker.along(grid.findPath(walker.tile(), goal)));
  }

  static void run(StateBuilder world, int seat, boolean on) {
    Walker walker = world.getWalker(seat);
    world.putWalker(seat, new Walker(walker.tile(), walker.path(), on));
  }

  static void stop(StateBuilder world, int seat) {
    world.putWalker(seat, world.getWalker(seat).stopped());
  }

  static void place(StateBuilder world, int seat, Tile tile) {
    world.putWalker(seat, world.getWalker(seat).at(tile));
  }

  static void tick(StateBuilder world) {
    world.updateWalkers(Walker::afterTick);
  }
}
