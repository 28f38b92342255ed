package umpire.games.duelarena;

import java.util.Optional;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.view.Invitation;
import umpire.games.duelarena.view.Result;

/** Schedules and runs the world's ticks. */
final class Ticks {
  static final int MS = 600;

  private Ticks() {}

  /**
   * Returns the match time of the next tick that can change {@code state}, or empty if none can.
   */
  static Optional<Long> computeDeadline(WorldState state) {
    if (state.walkers().values().stream().anyMatch(Walker::isMoving)
        || state.challenges().values().stream().anyMatch(Invitation::isPending)) {
      return Optional.of((state.tick() + 1) * MS);
    }
    return state.duels().values().stream()
        .map(duel -> computeDueTick(duel, state) * MS)
        .min(Long::compare);
  }

  private static long computeDueTick(Duel duel, WorldState state) {
    return duel.stage() instanceof Duel.SetUp setUp ? setUp.expires() : state.tick() + 1;
  }

  static void runTick(StateBuilder world) {
    Walking.tick(world);
    Challenges.tick(world);
    if (world.isFormat1Replay()) {
      world.getDuels().forEach(duel -> Format1Absences.endAbandonedDuel(world, duel));
    }
    world.getDuels().forEach(duel -> advanceDuel(world, duel));
  }

  private static void advanceDuel(StateBuilder world, Duel duel) {
    switch (duel.stage()) {
      case Duel.SetUp setUp -> {
        if (world.tick >= setUp.expires()) {
          Settlement.end(world, duel, Optional.empty(), Result.Reason.EXPIRED);
        }
      }
      case Duel.Countdown countdown -> Arenas.countDown(world, duel, countdown);
      case Duel.Fighting fighting -> Fights.tick(world, duel, fighting);
      case Duel.Finished finished -> {
        if (world.tick >= finished.until()) {
          Settlement.end(world, duel, finished.winner(), Result.Reason.DEATH);
        }
      }
    }
  }
}
