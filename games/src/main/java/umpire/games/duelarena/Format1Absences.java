package umpire.games.duelarena;

import java.util.List;
import umpire.games.duelarena.terms.DuelState;

/**
 * Gives the events of stored format 1 their original results. Its journals have no event for a duel
 * that ended by an absence, although the ledger has already paid the stakes.
 */
final class Format1Absences {
  private static final int BEFORE_FIGHT_TICKS = 12;
  private static final int IN_FIGHT_TICKS = 50;

  private Format1Absences() {}

  /** A player whom the server disconnected is already away, and does not lose at once. */
  static void replayPresence(StateBuilder world, int seat, boolean online) {
    boolean stranded = world.isAway(seat);
    Absences.markPresence(world, seat, online);
    world
        .findDuel(seat)
        .filter(duel -> !online && !stranded && Absences.isNoForfeitFight(duel))
        .ifPresent(duel -> Absences.abandonDuel(world, duel, List.of(seat)));
  }

  static void endAbandonedDuel(StateBuilder world, Duel duel) {
    int graceTicks = duel.state().isBeforeFight() ? BEFORE_FIGHT_TICKS : IN_FIGHT_TICKS;
    List<Integer> absentSeats =
        duel.seats().stream()
            .filter(
                seat -> world.getAway().getOrDefault(seat, world.tick) + graceTicks <= world.tick)
            .toList();
    if (!absentSeats.isEmpty() && duel.state() != DuelState.FINISHED) {
      Absences.abandonDuel(world, duel, absentSeats);
    }
  }
}
