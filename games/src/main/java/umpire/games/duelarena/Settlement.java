package umpire.games.duelarena;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import umpire.api.Account;
import umpire.api.Effect;
import umpire.api.Lists;
import umpire.games.duelarena.items.Pack;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Layout;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.UnseenResult;

/** The one way out of a duel. It empties the escrow, frees the arena and writes the audit entry. */
final class Settlement {
  private final StateBuilder world;
  private final Duel duel;
  private final Optional<Integer> winner;
  private final Result.Reason reason;

  private Settlement(
      StateBuilder world, Duel duel, Optional<Integer> winner, Result.Reason reason) {
    this.world = world;
    this.duel = duel;
    this.winner = winner;
    this.reason = reason;
  }

  /** With no winning side, each gets its own stakes back. */
  static void end(
      StateBuilder world, Duel duel, Optional<Integer> winningSide, Result.Reason reason) {
    var settlement = new Settlement(world, duel, winningSide.map(duel.seats()::get), reason);
    world.removeDuel(duel);
    duel.seats().forEach(settlement::release);
    world.recordAudit(duel, settlement.report());
    if (settlement.hasOutcome()) {
      world.recordOutcome(settlement.result());
    }
  }

  /** Whether the duel was won or drawn, and not cancelled. */
  private boolean hasOutcome() {
    return winner.isPresent() || reason == Result.Reason.DEATH || reason == Result.Reason.TIMEOUT;
  }

  private Effect.Duel result() {
    List<Effect.Duelist> sides =
        Lists.map(
            duel.seats(),
            seat -> new Effect.Duelist(seat, Lists.map(duel.offer(seat).stacks(), this::stake)));
    return new Effect.Duel(
        sides.get(0), sides.get(1), winner, reason.name().toLowerCase(Locale.ROOT));
  }

  private Effect.Stake stake(Stack stack) {
    return new Effect.Stake(
        stack.item(), world.setting.catalogue().of(stack).name(), stack.quantity());
  }

  private void release(int seat) {
    boolean banked = false;
    if (!duel.state().isSetUp()) {
      banked = pay(seat);
      Layout layout = world.setting.grid().layout();
      boolean first = seat == winner.orElse(duel.seats().getFirst());
      Tile origin = first ? layout.winnersReturn() : layout.losersReturn();
      Walking.place(world, seat, ReturnTiles.findFreeTile(world, origin));
    }
    if (duel.stage() instanceof Duel.Countdown countdown) {
      world.putGoods(seat, world.context.open(countdown.before().get(duel.side(seat))));
      banked = false;
    }
    if (world.isBot(seat)) {
      Arrivals.giveKit(world, seat);
    }
    List<Lot> lost = winner.map(duel::opponent).map(this::stakes).orElse(List.of());
    world.removeChallenge(seat);
    var result =
        new Result(duel.id(), duel.opponent(seat), winner, reason, lost, Lot.total(lost), banked);
    world.putResult(seat, result);
    // Format 1 has no event that dismisses a result, so a replay would show each one again.
    boolean wasFightAbandoned = reason == Result.Reason.DISCONNECT && !duel.state().isBeforeFight();
    if ((hasOutcome() || wasFightAbandoned) && !world.isBot(seat) && !world.isFormat1Replay()) {
      world.putUnseenResult(seat, UnseenResult.from(result, seat));
    }
  }

  /** Restores the gear of {@code seat} and pays it. Returns whether any item went to the bank. */
  private boolean pay(int seat) {
    // A bot owns nothing, so its winnings leave the game.
    Account payee = world.isBot(seat) ? Account.SINK : new Account.Holdings(seat);
    Pack pack = world.createPack(seat);
    boolean banked = false;
    // Before the stakes, which can then use the inventory slots that this frees.
    for (String itemId : duel.listRemovedGear(seat)) {
      banked |= pack.restoreGear(itemId);
    }
    for (int depositor : List.of(seat, duel.opponent(seat))) {
      if (winner.orElse(depositor) == seat) {
        for (Stack stack : duel.offer(depositor).stacks()) {
          world.recordTransfer(new Account.Escrow(depositor), payee, stack);
          banked |= pack.receive(stack);
        }
      }
    }
    world.putGoods(seat, pack.buildGoods());
    return banked;
  }

  private DuelReport report() {
    return new DuelReport(
        reason,
        duel.state(),
        duel.rulebook().rules(),
        duel.rulebook().bans(),
        Lists.map(
            duel.seats(),
            seat ->
                new DuelReport.Side(
                    seat,
                    world.isBot(seat),
                    winner.equals(Optional.of(seat)),
                    stakes(seat),
                    Lot.total(stakes(seat)))));
  }

  private List<Lot> stakes(int seat) {
    return Lot.of(duel.offer(seat).stacks(), world.setting.catalogue());
  }
}
