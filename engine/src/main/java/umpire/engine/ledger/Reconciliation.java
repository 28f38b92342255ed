package umpire.engine.ledger;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Checks a ledger's balances against its postings. Add every balance and every posting, in any
 * order. The sums cannot overflow.
 */
public final class Reconciliation {
  /**
   * The totals of one item of one game. The ledger balances if issued = consumed + held + escrowed.
   */
  public record Total(
      String game,
      String item,
      BigInteger issued,
      BigInteger consumed,
      BigInteger held,
      BigInteger escrowed) {}

  private record Item(String game, String name) {}

  private static final class Sums {
    final Map<LedgerAccount, BigInteger> posted = new LinkedHashMap<>();
    final Map<LedgerAccount, BigInteger> stored = new LinkedHashMap<>();
  }

  private final SortedMap<Item, Sums> sumsByItem =
      new TreeMap<>(Comparator.comparing(Item::game).thenComparing(Item::name));
  private final List<String> invalidBalances = new ArrayList<>();

  public void addPosting(String game, LedgerChange.Posting posting) {
    Map<LedgerAccount, BigInteger> posted = getSums(game, posting.item()).posted;
    BigInteger quantity = BigInteger.valueOf(posting.quantity());
    posted.merge(posting.from(), quantity.negate(), BigInteger::add);
    posted.merge(posting.to(), quantity, BigInteger::add);
  }

  /**
   * Adds a stored balance.
   *
   * @param claimed whether a room has claimed the inventory of the account's owner
   */
  public void addBalance(
      String game, LedgerAccount account, String item, long quantity, boolean claimed) {
    getSums(game, item).stored.put(account, BigInteger.valueOf(quantity));
    String description = describeBalance(new Item(game, item), account, quantity);
    if (quantity < 0) {
      invalidBalances.add(description + ", which is negative");
    } else if (quantity > 0 && account.kind() == LedgerAccount.Kind.ESCROW && !claimed) {
      invalidBalances.add(description + ", but no room has it to pay out");
    }
  }

  /** Returns one line for each inconsistency. */
  public List<String> faults() {
    var faults = new ArrayList<>(invalidBalances);
    sumsByItem.forEach((item, sums) ->
        Stream.concat(sums.posted.keySet().stream(), sums.stored.keySet().stream())
            .filter(LedgerAccount::isPersonal)
            .distinct()
            .forEach(account -> {
              BigInteger posted = sums.posted.getOrDefault(account, BigInteger.ZERO);
              BigInteger stored = sums.stored.getOrDefault(account, BigInteger.ZERO);
              if (!posted.equals(stored)) {
                faults.add(
                    describeBalance(item, account, stored)
                        + ", but its transfers come to "
                        + posted);
              }
            }));
    return faults;
  }

  /** Lists the totals, sorted by game and then by item. */
  public List<Total> listTotals() {
    var totals = new ArrayList<Total>();
    sumsByItem.forEach((item, sums) ->
        totals.add(
            new Total(
                item.game(),
                item.name(),
                sumBalances(sums.posted, LedgerAccount.Kind.SOURCE).negate(),
                sumBalances(sums.posted, LedgerAccount.Kind.SINK),
                sumBalances(sums.stored, LedgerAccount.Kind.HOLDINGS),
                sumBalances(sums.stored, LedgerAccount.Kind.ESCROW))));
    return totals;
  }

  private Sums getSums(String game, String item) {
    return sumsByItem.computeIfAbsent(new Item(game, item), any -> new Sums());
  }

  private static BigInteger sumBalances(
      Map<LedgerAccount, BigInteger> balances, LedgerAccount.Kind kind) {
    return balances.entrySet().stream()
        .filter(balance -> balance.getKey().kind() == kind)
        .map(Map.Entry::getValue)
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  private static String describeBalance(Item item, LedgerAccount account, Number quantity) {
    String kind = account.kind().name().toLowerCase(Locale.ROOT);
    return "%s: player %s has %s %s in %s"
        .formatted(item.game(), account.player(), quantity, item.name(), kind);
  }
}
