package umpire.games.duelarena;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Pack;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.terms.Terms;
import umpire.games.duelarena.view.Result;

/** The three screens: rules, stakes and confirmation. */
final class Negotiation {
  private static final int TIMEOUT_TICKS = 3000;
  private static final int BOT_RESERVATION_TICKS = 100;

  private Negotiation() {}

  static void open(StateBuilder world, List<Integer> seats) {
    String id = HexFormat.of().toHexDigits(world.context.chance().bits(), 12);
    var screen = new Duel.SetUp(DuelState.RULES, world.computeTickAfter(TIMEOUT_TICKS));
    world.putDuel(new Duel(id, seats, Terms.blank(), screen, Optional.empty()));
    seats.forEach(seat -> Walking.stop(world, seat));
  }

  /**
   * Cancels the set-up of the bot in {@code botSeat}, if it has one, so that another player can
   * challenge it. Refuses for the first {@code BOT_RESERVATION_TICKS} of the set-up.
   */
  static void releaseBot(StateBuilder world, int botSeat) {
    Optional<Duel> duel = world.findDuel(botSeat);
    if (duel.isPresent() && duel.get().stage() instanceof Duel.SetUp setUp) {
      long startTick = setUp.expires() - TIMEOUT_TICKS;
      Refusal.PARTNER_RESERVED.when(world.tick < startTick + BOT_RESERVATION_TICKS);
      Settlement.end(world, duel.get(), Optional.empty(), Result.Reason.EXPIRED);
    }
  }

  static void toggle(StateBuilder world, int seat, Rule rule) {
    Duel duel = world.requireDuel(seat, DuelState.RULES);
    Duel toggled = duel.with(duel.terms().toggle(duel.side(seat), rule));
    if (rule == Rule.FUN_WEAPONS) {
      requireFunWeapon(world, toggled, seat);
    }
    world.putDuel(toggled);
  }

  static void toggle(StateBuilder world, int seat, Slot slot) {
    Duel duel = world.requireDuel(seat, DuelState.RULES);
    world.putDuel(duel.with(duel.terms().toggle(duel.side(seat), slot)));
  }

  static void stake(StateBuilder world, int seat, int slot, long quantity) {
    Duel duel = world.requireDuel(seat, DuelState.STAKES);
    Stack held = world.createPack(seat).at(slot);
    Refusal.NOT_STAKEABLE.when(world.setting.catalogue().value(held) == 0 || world.isBot(seat));
    world.putDuel(duel.with(duel.terms().stake(duel.side(seat), slot, held, quantity)));
  }

  static void unstake(StateBuilder world, int seat, int index) {
    Duel duel = world.requireDuel(seat, DuelState.STAKES);
    world.putDuel(duel.with(duel.terms().unstake(duel.side(seat), index)));
  }

  static void accept(StateBuilder world, int seat, int seen) {
    Duel before = world.findDuel(seat).orElseThrow(Refusal.NOT_IN_DUEL::raised);
    if (!(before.stage() instanceof Duel.SetUp(DuelState screen, long expires))) {
      throw Refusal.INVALID_STATE.raised();
    }
    Duel duel = before.with(before.terms().accept(before.side(seat), seen));
    requireFunWeapon(world, duel, seat);
    if (!duel.terms().isAgreed()) {
      world.putDuel(duel);
    } else if (screen == DuelState.CONFIRMING) {
      Arenas.enter(world, duel);
    } else {
      DuelState next = screen == DuelState.RULES ? DuelState.STAKES : DuelState.CONFIRMING;
      world.putDuel(duel.with(duel.terms().onNextScreen()).with(new Duel.SetUp(next, expires)));
    }
  }

  static void cancel(StateBuilder world, int seat) {
    if (!Challenges.cancel(world, seat)) {
      Duel duel = world.findDuel(seat).orElseThrow(Refusal.NOT_IN_DUEL::raised);
      Refusal.INVALID_STATE.unless(duel.state().isBeforeFight());
      Settlement.end(world, duel, Optional.empty(), Result.Reason.CANCELLED);
    }
  }

  /** Each side answers for itself, since a refusal must not tell what the other carries. */
  private static void requireFunWeapon(StateBuilder world, Duel duel, int seat) {
    Pack kept = world.createPack(seat);
    duel.offer(seat).stakes().forEach(stake -> kept.take(stake.slot(), stake.stack().quantity()));
    Refusal.NO_FUN_WEAPON.when(
        duel.rulebook().has(Rule.FUN_WEAPONS)
            && kept.buildGoods()
                .carried()
                .map(world.setting.catalogue()::of)
                .noneMatch(Item::isJoke));
  }
}
