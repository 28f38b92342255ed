package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import umpire.api.Secret;
import umpire.games.duelarena.combat.Fight;
import umpire.games.duelarena.combat.Fighter;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Offer;
import umpire.games.duelarena.terms.Rulebook;
import umpire.games.duelarena.terms.Terms;
import umpire.games.duelarena.view.Invitation;

/**
 * Two players, from an accepted challenge to the payout.
 *
 * @param seats by side: the challenger, then the target
 * @param removedGear by side, the ids of the banned gear that the countdown took off
 */
record Duel(
    String id,
    List<Integer> seats,
    Terms terms,
    Stage stage,
    Optional<List<List<String>>> removedGear) {
  /** The step that it is in, with what only that step has. Times are the world's ticks. */
  sealed interface Stage {}

  /** On one of the three screens. */
  record SetUp(DuelState screen, long expires) implements Stage {}

  /** With an arena reserved, and the stakes in escrow. */
  sealed interface InArena extends Stage {
    int arena();

    Fight fight();
  }

  /** It keeps each side's goods as they were before, for a cancellation to restore. */
  record Countdown(int arena, long until, List<Secret<Goods>> before) implements InArena {
    @Override
    public Fight fight() {
      return Fight.fresh();
    }
  }

  record Fighting(int arena, Fight fight) implements InArena {}

  /** After a death, with the side that won unless both fell. */
  record Finished(int arena, Fight fight, Optional<Integer> winner, long until)
      implements InArena {}

  /**
   * Returns the duel of {@code seat}. Both of its players keep the accepted challenge until it
   * ends, and the challenger's seat is its key in {@code duels}.
   */
  static Optional<Duel> find(
      SortedMap<Integer, Duel> duels, SortedMap<Integer, Invitation> challenges, int seat) {
    Invitation challenge = challenges.get(seat);
    Duel duel = challenge == null ? null : duels.get(challenge.from());
    return duel != null && duel.seats.contains(seat) ? Optional.of(duel) : Optional.empty();
  }

  DuelState state() {
    return switch (stage) {
      case SetUp setUp -> setUp.screen;
      case Countdown _ -> DuelState.COUNTDOWN;
      case Fighting _ -> DuelState.FIGHTING;
      case Finished _ -> DuelState.FINISHED;
    };
  }

  Optional<InArena> inArena() {
    return stage instanceof InArena inside ? Optional.of(inside) : Optional.empty();
  }

  int side(int seat) {
    return seats.indexOf(seat);
  }

  int opponent(int seat) {
    return seats.get(1 - side(seat));
  }

  Offer offer(int seat) {
    return terms.offer(side(seat));
  }

  Rulebook rulebook() {
    return terms.rulebook();
  }

  Fighter fighter(int seat) {
    return stage instanceof InArena inside ? inside.fight().fighter(side(seat)) : Fighter.fresh();
  }

  Duel with(Terms next) {
    return new Duel(id, seats, next, stage, removedGear);
  }

  Duel with(Stage next) {
    return new Duel(id, seats, terms, next, removedGear);
  }

  Duel withRemovedGear(List<List<String>> itemIdsBySide) {
    return new Duel(id, seats, terms, stage, Optional.of(itemIdsBySide));
  }

  List<String> listRemovedGear(int seat) {
    return removedGear.map(bySide -> bySide.get(side(seat))).orElse(List.of());
  }

  /** Only while they fight. */
  Duel with(int seat, Fighter fighter) {
    var fighting = (Fighting) stage;
    return with(new Fighting(fighting.arena, fighting.fight.with(side(seat), fighter)));
  }
}
