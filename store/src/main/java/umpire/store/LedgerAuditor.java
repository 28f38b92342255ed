package umpire.store;

import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import umpire.api.Lists;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.Reconciliation;
import umpire.engine.protocol.Guest;
import umpire.store.driver.DatabaseDriver;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;
import umpire.store.ledger.AuditTable;
import umpire.store.ledger.BalanceTable;
import umpire.store.ledger.PostingTable;
import umpire.store.player.GuestTable;

/** Reads a consistent snapshot of a store's ledger, whether or not a server is using it. */
public final class LedgerAuditor {
  /** An audit entry, with the players that it concerns. */
  public record AuditRecord(
      Instant createdAt,
      String game,
      String room,
      String key,
      List<Guest> players,
      RawJson entry) {}

  private LedgerAuditor() {}

  /**
   * Passes every audit entry to {@code visitor}, oldest first, and then reconciles the postings
   * with the balances.
   *
   * @throws StoreException if there is no store, or it can't be read
   */
  public static Reconciliation audit(Database database, Consumer<AuditRecord> visitor) {
    DatabaseDriver driver = database.getDriver();
    try (var session = new SqlSession(driver::openToolConnection)) {
      driver.requireReadable();
      return session.runTransaction(() -> {
        var guests = new GuestTable(session);
        new AuditTable(session).forEachRow(row -> visitor.accept(toRecord(row, guests)));
        var reconciliation = new Reconciliation();
        new PostingTable(session).addAllTo(reconciliation);
        new BalanceTable(session).addAllTo(reconciliation);
        return reconciliation;
      });
    } catch (DatabaseException e) {
      throw new StoreException(e);
    }
  }

  private static AuditRecord toRecord(AuditTable.Row row, GuestTable guests) {
    LedgerChange.AuditEntry entry = row.entry();
    return new AuditRecord(
        Instant.ofEpochMilli(row.createdAt()),
        row.game(),
        row.roomId(),
        entry.key(),
        Lists.map(entry.players(), id -> guests.findById(id).orElse(new Guest(id, ""))),
        entry.entry());
  }
}
