package umpire.games.duelarena;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import umpire.api.Absence;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Result;

/** What becomes of those who go offline or leave. The engine counts their time. */
final class Absences {
  static final Absence OUTSIDE_DUEL = new Absence.Leaves(Duration.ofMillis(100 * Ticks.MS));
  private static final Absence IN_DUEL = new Absence.Leaves(Duration.ofMillis(50 * Ticks.MS));
  private static final Absence UNDER_NO_FORFEIT =
      new Absence.Leaves(Duration.ofMillis(5 * Ticks.MS));

  private Absences() {}

  static Absence getPolicy(WorldState state, int seat) {
    return state
        .findDuel(seat)
        .map(duel -> isNoForfeitFight(duel) ? UNDER_NO_FORFEIT : IN_DUEL)
        .orElse(OUTSIDE_DUEL);
  }

  static boolean isNoForfeitFight(Duel duel) {
    return duel.state() == DuelState.FIGHTING && duel.rulebook().has(Rule.NO_FORFEIT);
  }

  /** Shows an offline player as away, so that nobody can challenge them. */
  static void markPresence(StateBuilder world, int seat, boolean online) {
    if (online) {
      world.removeAway(seat);
    } else {
      world.putAway(seat, world.computeTickAfter(0));
      Challenges.cancel(world, seat);
    }
  }

  /** If both duelists are offline, neither gains by the other's departure. */
  static void leaveWorld(StateBuilder world, int seat) {
    Challenges.cancel(world, seat);
    world
        .findDuel(seat)
        .ifPresent(duel ->
            abandonDuel(
                world,
                duel,
                duel.seats().stream().allMatch(world::isAway) ? duel.seats() : List.of(seat)));
    world.removePlayer(seat);
  }

  static void abandonDuel(StateBuilder world, Duel duel, List<Integer> absentSeats) {
    if (duel.stage() instanceof Duel.Finished finished) {
      Settlement.end(world, duel, finished.winner(), Result.Reason.DEATH);
      return;
    }
    Optional<Integer> winner =
        duel.state().isBeforeFight() || absentSeats.size() == 2
            ? Optional.empty()
            : Optional.of(1 - duel.side(absentSeats.getFirst()));
    Settlement.end(world, duel, winner, Result.Reason.DISCONNECT);
  }
}
