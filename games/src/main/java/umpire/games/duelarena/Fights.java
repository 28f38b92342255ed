package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.games.duelarena.combat.Blow;
import umpire.games.duelarena.combat.Fight;
import umpire.games.duelarena.combat.Loadout;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Result;

/** One tick of a fight in its arena: the chase, the blows, the arrows spent, and the end. */
final class Fights {
  private static final int MAX_TICKS = 6000;
  private static final int DYING_TICKS = 8;

  private final StateBuilder world;
  private final Duel duel;
  private final List<Loadout> loadouts;

  private Fights(StateBuilder world, Duel duel) {
    this.world = world;
    this.duel = duel;
    loadouts = Lists.map(duel.seats(), world::getLoadout);
  }

  static void tick(StateBuilder world, Duel duel, Duel.Fighting stage) {
    var fights = new Fights(world, duel);
    fights.judge(stage.arena(), fights.exchange(stage.fight()));
  }

  private Fight exchange(Fight before) {
    Chance chance = world.context.chance();
    Fight fight = before;
    // Whoever closes in second sees where the other stopped, so the order is drawn.
    for (int side : chance.shuffle(List.of(0, 1))) {
      if (Acts.bar(duel.rulebook(), loadouts.get(side), world.getGear(seat(side))).isPresent()) {
        fight = fight.with(side, fight.fighter(side).attacking(false));
      } else if (fight.fighter(side).pace().attacking()) {
        chase(side);
      }
    }
    Fight after =
        fight.next(loadouts, tile(0).distance(tile(1)), side -> reaches(side, tile(side)), chance);
    for (Blow blow : after.blows()) {
      if (blow.thrown() == after.tick() && blow.style() == Style.RANGED) {
        int archer = seat(blow.side());
        world.updateGoods(archer, pack -> world.recordConsumption(archer, pack.shoot()));
      }
    }
    // Format 1 had no auto-retaliation, and its fights' results depend on that.
    return world.isFormat1Replay() ? after : startRetaliation(after);
  }

  /** A fighter whom a blow has just reached starts to attack, unless they are walking. */
  private Fight startRetaliation(Fight before) {
    Fight fight = before;
    for (Fight.Strike strike : before.strikes()) {
      int side = 1 - strike.blow().side();
      Loadout loadout = loadouts.get(side);
      if (strike.blow().lands() == before.tick()
          && loadout.tactics().shouldRetaliate()
          && !world.getWalker(seat(side)).isMoving()
          && Acts.bar(duel.rulebook(), loadout, world.getGear(seat(side))).isEmpty()) {
        fight = fight.with(side, fight.fighter(side).attacking(true));
      }
    }
    return fight;
  }

  private void chase(int side) {
    if (reaches(side, tile(side)) || duel.rulebook().has(Rule.NO_MOVEMENT)) {
      return;
    }
    List<Tile> path = world.setting.grid().findPath(tile(side), tile(1 - side));
    int needed = (int) path.stream().takeWhile(step -> !reaches(side, step)).count() + 1;
    Walker chaser = world.getWalker(seat(side)).along(path.subList(0, needed));
    world.putWalker(seat(side), chaser.afterTick().stopped());
  }

  private void judge(int arena, Fight fight) {
    List<Integer> standing = Stream.of(0, 1).filter(side -> fight.fighter(side).hp() > 0).toList();
    if (standing.size() < 2) {
      duel.seats().forEach(seat -> Walking.stop(world, seat));
      Optional<Integer> winner = standing.stream().findFirst();
      world.putDuel(
          duel.with(new Duel.Finished(arena, fight, winner, world.computeTickAfter(DYING_TICKS))));
    } else if (fight.tick() >= MAX_TICKS) {
      Settlement.end(world, duel, Optional.empty(), Result.Reason.TIMEOUT);
    } else {
      world.putDuel(duel.with(new Duel.Fighting(arena, fight)));
    }
  }

  private boolean reaches(int side, Tile from) {
    Tile target = tile(1 - side);
    return from.distance(target) <= loadouts.get(side).range()
        && world.setting.grid().sees(from, target);
  }

  private Tile tile(int side) {
    return world.getWalker(seat(side)).tile();
  }

  private int seat(int side) {
    return duel.seats().get(side);
  }
}
