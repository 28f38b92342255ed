package umpire.testkit;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.ledger.LedgerAccount;
import umpire.testkit.fake.GameLedger;

/**
 * A read-only view of one game's stored ledger, for a test to compare with what players see. Each
 * call reads the current state.
 */
public final class Ledger {
  /**
   * An account of the ledger.
   *
   * @param player the owner's {@link Player#id}, or "" for the source and the sink
   */
  public record Account(Kind kind, String player) {
    public static final Account SOURCE = new Account(Kind.SOURCE, "");
    public static final Account SINK = new Account(Kind.SINK, "");

    /** The cases of {@link umpire.api.Account}. */
    public enum Kind {
      HOLDINGS,
      ESCROW,
      SOURCE,
      SINK
    }
  }

  /** A stored transfer. */
  public record Posting(Account from, Account to, String item, long quantity) {}

  /**
   * A stored audit entry.
   *
   * @param players the {@link Player#id} of each guest whom it concerns
   * @param json the game's own audit record
   */
  public record AuditEntry(String key, List<String> players, String json) {}

  /**
   * The result of checking the balances against the postings.
   *
   * @param faults a description of each inconsistency
   */
  public record Reconciliation(List<String> faults) {}

  private final GameLedger storage;

  /** Creates a view of {@code storage}. Tests use {@link Table#ledger} instead. */
  public Ledger(GameLedger storage) {
    this.storage = storage;
  }

  /** Returns the positive balances in the holdings of {@code player}, by item. */
  public SortedMap<String, Long> holdings(Player<?, ?> player) {
    return getPositiveBalances(LedgerAccount.holdings(player.id()));
  }

  /** Returns the positive balances in the escrow of {@code player}, by item. */
  public SortedMap<String, Long> escrow(Player<?, ?> player) {
    return getPositiveBalances(LedgerAccount.escrow(player.id()));
  }

  /** Returns the id of the room that has claimed the inventory of {@code player}. */
  public Optional<String> room(Player<?, ?> player) {
    return storage.findRoom(player.id());
  }

  /** Returns the stored profile of {@code player}, parsed as {@code type}. */
  public <P> Optional<P> profile(Player<?, ?> player, Class<P> type) {
    return storage.findProfile(player.id()).map(JsonCodec.of(type)::read);
  }

  /** Returns every audit entry, oldest first. */
  public List<AuditEntry> audit() {
    return Lists.map(
        storage.listAuditEntries(),
        entry -> new AuditEntry(entry.key(), entry.players(), entry.entry().json()));
  }

  /** Returns the record of every audit entry, oldest first, parsed as {@code type}. */
  public <A> List<A> audit(Class<A> type) {
    JsonCodec<A> codec = JsonCodec.of(type);
    return Lists.map(storage.listAuditEntries(), entry -> codec.read(entry.entry()));
  }

  /** Returns every transfer, oldest first. */
  public List<Posting> postings() {
    return Lists.map(
        storage.listPostings(),
        posting ->
            new Posting(
                toAccount(posting.from()),
                toAccount(posting.to()),
                posting.item(),
                posting.quantity()));
  }

  /** Runs the check of {@code umpire audit}. */
  public Reconciliation reconcile() {
    return new Reconciliation(storage.reconcile().faults());
  }

  private SortedMap<String, Long> getPositiveBalances(LedgerAccount account) {
    SortedMap<String, Long> balances = storage.getBalances(account);
    balances.values().removeIf(quantity -> quantity == 0);
    return balances;
  }

  private static Account toAccount(LedgerAccount account) {
    return new Account(Account.Kind.valueOf(account.kind().name()), account.player());
  }
}
