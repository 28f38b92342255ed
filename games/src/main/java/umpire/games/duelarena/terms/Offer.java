package umpire.games.duelarena.terms;

import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.games.duelarena.items.Stack;

/**
 * One side's part of the terms.
 *
 * @param changes what this side has altered on the present screen since the other last accepted,
 *     oldest first
 */
public record Offer(List<Stake> stakes, boolean accepted, List<Change> changes) {
  private static final long TOLERATED = 10_000;

  /** Whether staking the one value against the other deserves a warning. */
  public static boolean isLopsided(long mine, long theirs) {
    return 2 * mine > 3 * theirs && mine - theirs > TOLERATED;
  }

  public List<Stack> stacks() {
    return Lists.map(stakes, Stake::stack);
  }

  public boolean stakesSlot(int slot) {
    return stakes.stream().anyMatch(stake -> stake.slot() == slot);
  }

  Offer withAccepted(boolean accepted) {
    return new Offer(stakes, accepted, changes);
  }

  Offer withoutChanges() {
    return new Offer(stakes, accepted, List.of());
  }

  Offer withChange(Change change) {
    return new Offer(stakes, accepted, Lists.plus(listOtherChanges(change.subject()), change));
  }

  /** Returns this offer with {@code newStakes}, which differ from its own only in {@code item}. */
  Offer withStakes(List<Stake> newStakes, String item) {
    long baseline = sumQuantity(stakes, item);
    long peak = baseline;
    for (Change change : changes) {
      if (change instanceof Change.StakeChanged earlier && earlier.item().equals(item)) {
        baseline -= earlier.added() ? earlier.quantity() : -earlier.quantity();
        peak = Math.max(peak, earlier.peak().orElse(0L));
      }
    }
    long total = sumQuantity(newStakes, item);
    Optional<Long> reducedPeak =
        baseline == 0 && peak > total ? Optional.of(peak) : Optional.empty();
    var offer = new Offer(newStakes, accepted, listOtherChanges(item));
    return total == baseline && reducedPeak.isEmpty()
        ? offer
        : offer.withChange(
            new Change.StakeChanged(
                item, Math.abs(total - baseline), total > baseline, reducedPeak));
  }

  private List<Change> listOtherChanges(Object subject) {
    return changes.stream().filter(change -> !change.subject().equals(subject)).toList();
  }

  private static long sumQuantity(List<Stake> stakes, String item) {
    return stakes.stream()
        .map(Stake::stack)
        .filter(stack -> stack.item().equals(item))
        .mapToLong(Stack::quantity)
        .sum();
  }
}
