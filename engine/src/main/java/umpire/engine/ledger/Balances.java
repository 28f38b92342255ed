package umpire.engine.ledger;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.engine.ledger.LedgerChange.Posting;

/** The holdings and escrow of a set of players, in memory. */
public final class Balances {
  private record BalanceKey(LedgerAccount account, String item) {}

  private final Map<LedgerAccount, SortedMap<String, Long>> balancesByAccount = new HashMap<>(0);

  public void addInventory(PlayerInventory inventory) {
    balancesByAccount.put(
        LedgerAccount.holdings(inventory.player()), new TreeMap<>(inventory.holdings()));
    balancesByAccount.put(
        LedgerAccount.escrow(inventory.player()), new TreeMap<>(inventory.escrow()));
  }

  public void removePlayer(String player) {
    balancesByAccount.remove(LedgerAccount.holdings(player));
    balancesByAccount.remove(LedgerAccount.escrow(player));
  }

  public boolean hasPlayer(String player) {
    return balancesByAccount.containsKey(LedgerAccount.holdings(player));
  }

  /** Returns a copy of the quantity of each item in {@code account}. */
  public SortedMap<String, Long> getBalances(LedgerAccount account) {
    return new TreeMap<>(balancesByAccount.getOrDefault(account, Collections.emptySortedMap()));
  }

  /** Returns the postings that move the escrow of {@code player} to their holdings. */
  public List<Posting> computeRefunds(String player) {
    LedgerAccount escrow = LedgerAccount.escrow(player);
    return getBalances(escrow).entrySet().stream()
        .filter(stake -> stake.getValue() > 0)
        .map(stake ->
            new Posting(escrow, LedgerAccount.holdings(player), stake.getKey(), stake.getValue()))
        .toList();
  }

  /**
   * Checks that {@code postings} can be applied in order, and changes nothing.
   *
   * @throws ArithmeticException if one would overdraw or overflow an account
   */
  public void checkPostings(List<Posting> postings) {
    computeNewBalances(postings);
  }

  /**
   * Applies all of {@code postings} in order, or none.
   *
   * @throws ArithmeticException if one would overdraw or overflow an account
   */
  public void applyPostings(List<Posting> postings) {
    computeNewBalances(postings)
        .forEach((key, quantity) ->
            balancesByAccount
                .computeIfAbsent(key.account(), _ -> new TreeMap<>())
                .put(key.item(), quantity));
  }

  private Map<BalanceKey, Long> computeNewBalances(List<Posting> postings) {
    var changed = new HashMap<BalanceKey, Long>();
    for (Posting posting : postings) {
      addQuantity(changed, posting.from(), posting.item(), -posting.quantity());
      addQuantity(changed, posting.to(), posting.item(), posting.quantity());
    }
    return changed;
  }

  private void addQuantity(
      Map<BalanceKey, Long> changed, LedgerAccount account, String item, long quantity) {
    if (!account.isPersonal()) {
      return;
    }
    // The sum of holdings and escrow must fit in a long, so that a refund can never fail.
    long total =
        getQuantity(changed, LedgerAccount.holdings(account.player()), item)
            + getQuantity(changed, LedgerAccount.escrow(account.player()), item);
    if (quantity > Long.MAX_VALUE - total) {
      throw new ArithmeticException(quantity + " more " + item + " would overflow " + account);
    }
    long balance = getQuantity(changed, account, item);
    if (balance + quantity < 0) {
      throw new ArithmeticException(
          account + " has " + balance + " " + item + ", and can't pay " + -quantity);
    }
    changed.put(new BalanceKey(account, item), balance + quantity);
  }

  private long getQuantity(Map<BalanceKey, Long> changed, LedgerAccount account, String item) {
    return changed.getOrDefault(
        new BalanceKey(account, item),
        balancesByAccount
            .getOrDefault(account, Collections.emptySortedMap())
            .getOrDefault(item, 0L));
  }
}
