package umpire.games.duelarena.terms;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.refusal.Refusal;

/**
 * What two sides are agreeing on. Side 0 is the challenger's. Whatever changes it also raises its
 * number and clears both acceptances, so nobody can accept what they have not seen.
 */
public record Terms(int number, Rulebook rulebook, List<Offer> offers) {
  public static Terms blank() {
    var nothing = new Offer(List.of(), false, List.of());
    return new Terms(1, Rulebook.anythingGoes(), List.of(nothing, nothing));
  }

  public Offer offer(int side) {
    return offers.get(side);
  }

  public Terms toggle(int side, Rule rule) {
    return amend(side, rulebook.toggled(rule), new Change.RuleChanged(rule, !rulebook.has(rule)));
  }

  public Terms toggle(int side, Slot slot) {
    Rulebook next = rulebook.toggled(slot);
    return amend(side, next, new Change.BanChanged(slot, next.bans().contains(slot)));
  }

  public Terms regear(int side, Slot slot, Optional<String> item) {
    return amend(side, rulebook, new Change.GearChanged(slot, item));
  }

  /** Stakes some of an inventory slot, which holds this. */
  public Terms stake(int side, int slot, Stack held, long quantity) {
    Refusal.BAD_QUANTITY.when(quantity < 1);
    Refusal.ALREADY_STAKED.when(offer(side).stakesSlot(slot));
    Refusal.BAD_QUANTITY.when(quantity > held.quantity());
    List<Stake> stakes =
        Lists.plus(offer(side).stakes(), new Stake(slot, new Stack(held.item(), quantity)));
    return revise(side, rulebook, offer(side).withStakes(stakes, held.item()));
  }

  public Terms unstake(int side, int index) {
    var stakes = new ArrayList<>(offer(side).stakes());
    Refusal.STAKE_NOT_FOUND.when(index < 0 || index >= stakes.size());
    Stack taken = stakes.remove(index).stack();
    return revise(side, rulebook, offer(side).withStakes(List.copyOf(stakes), taken.item()));
  }

  public Terms accept(int side, int seen) {
    Refusal.TERMS_CHANGED.unless(seen == number);
    List<Offer> accepted = Lists.with(offers, side, offer(side).withAccepted(true));
    return new Terms(
        number, rulebook, Lists.with(accepted, 1 - side, offer(1 - side).withoutChanges()));
  }

  public boolean isAgreed() {
    return offers.stream().allMatch(Offer::accepted);
  }

  public Terms onNextScreen() {
    return new Terms(
        number + 1,
        rulebook,
        Lists.map(offers, offer -> new Offer(offer.stakes(), false, List.of())));
  }

  private Terms amend(int side, Rulebook next, Change change) {
    Refusal.INVALID_RULE_COMBINATION.unless(next.isValid());
    return revise(side, next, offer(side).withChange(change));
  }

  private Terms revise(int side, Rulebook next, Offer newOffer) {
    List<Offer> revised = Lists.with(offers, side, newOffer);
    return new Terms(number + 1, next, Lists.map(revised, offer -> offer.withAccepted(false)));
  }
}
