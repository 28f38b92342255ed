package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import umpire.api.Chance;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Me;
import umpire.games.duelarena.view.MyDuel;
import umpire.games.duelarena.view.UnseenResult;
import umpire.games.duelarena.view.View;

/** Draws a player's next move: often one that brings a duel nearer, otherwise any at all. */
record Monkey(Chance chance) {
  Move move(int seat, View view) {
    return chance.below(3) == 0 ? anything(view) : eager(seat, view);
  }

  private Move eager(int seat, View view) {
    if (view.duel().isPresent()) {
      MyDuel duel = view.duel().get();
      if (duel.state() == DuelState.STAKES && duel.myStakes().isEmpty()) {
        return new Move.Stake(chance.below(8), chance.pick(List.of(1, 1, 2, 500)));
      }
      if (duel.state() == DuelState.RULES && chance.below(6) == 0) {
        return chance.pick(
            List.of(
                new Move.ToggleSlot(chance.pick(List.of(Slot.values()))),
                new Move.ToggleRule(chance.pick(List.of(Rule.values())))));
      }
      if (duel.state() == DuelState.STAKES && chance.below(5) == 0) {
        return new Move.Unstake(0);
      }
      if (duel.state() == DuelState.FIGHTING && chance.below(2) == 0) {
        return chance.pick(
            List.of(new Move.ArmSpecial(false), new Move.Use(chance.between(8, 19))));
      }
      return duel.state().isSetUp() ? new Move.Accept(duel.terms()) : new Move.Attack();
    }
    Me me = view.me().orElseThrow();
    if (me.atBank()) {
      return chance.pick(
          List.of(
              new Move.Deposit(chance.below(Goods.SLOTS), 1),
              new Move.DepositAll(),
              new Move.Withdraw("coins", 5000),
              new Move.Withdraw("gilded-helm", 1),
              new Move.Restock(),
              new Move.Walk(105, 60)));
    }
    if (Math.abs(me.x() - 105) > 8) {
      return new Move.Walk(105, 60);
    }
    return view.challenge()
        .filter(sent -> sent.isPending() && sent.to() == seat)
        .<Move>map(sent -> new Move.Respond(sent.from(), true))
        .orElseGet(() -> new Move.Challenge(chance.pick(view.players()).seat()));
  }

  private Move anything(View view) {
    int slot = chance.below(Goods.SLOTS);
    long quantity = chance.pick(List.of(-1L, 0L, 1L, 1L, 1L, 3L, 99_999L, Long.MAX_VALUE));
    boolean on = chance.below(4) > 0;
    Slot worn = chance.pick(List.of(Slot.values()));
    List<Stack> bank = view.me().orElseThrow().bank();
    return chance.pick(
        List.of(
            new Move.Respond(chance.pick(view.players()).seat(), on),
            new Move.ToggleRule(chance.pick(List.of(Rule.values()))),
            new Move.ToggleSlot(worn),
            new Move.Stake(slot, quantity),
            new Move.Unstake(chance.below(2)),
            new Move.Accept(chance.below(6)),
            new Move.Cancel(),
            new Move.Forfeit(),
            new Move.Walk(chance.between(50, 120), chance.between(50, 120)),
            new Move.Walk(Yard.HOSPITAL.x(), Yard.HOSPITAL.z()),
            new Move.Walk(105, 60),
            new Move.Run(on),
            new Move.Equip(slot),
            new Move.Equip(chance.below(8)),
            new Move.Unequip(worn),
            new Move.Use(slot),
            new Move.Drop(slot),
            new Move.SetStance(chance.pick(List.of(Stance.values()))),
            new Move.SetSpell(Optional.of(Spell.INFERNO).filter(any -> !on)),
            new Move.Pray(chance.pick(List.of(Prayer.values())), on),
            new Move.ArmSpecial(on),
            new Move.Deposit(slot, quantity),
            new Move.Withdraw(bank.isEmpty() ? "coins" : chance.pick(bank).item(), quantity),
            new Move.DepositAll(),
            new Move.SetAutoRetaliate(on),
            new Move.DismissResult(view.unseenResult().map(UnseenResult::duel).orElse("")),
            new Move.Restock()));
  }
}
