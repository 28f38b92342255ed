package umpire.store.ledger;

import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerChange;
import umpire.store.jdbc.SqlSession;

/** Applies the ledger updates of a room's write, on the writer thread. */
public final class LedgerWriter {
  private final InventoryTable inventories;
  private final BalanceTable balances;
  private final PostingTable postings;
  private final AuditTable auditEntries;

  public LedgerWriter(SqlSession writerSession) {
    inventories = new InventoryTable(writerSession);
    balances = new BalanceTable(writerSession);
    postings = new PostingTable(writerSession);
    auditEntries = new AuditTable(writerSession);
  }

  /** Returns whether {@code roomId} has claimed every inventory that {@code update} changes. */
  public boolean isAllowed(String roomId, SideWrite.LedgerUpdate update) {
    return update.change().getOwners().stream()
        .allMatch(owner -> inventories.isClaimedBy(update.game(), owner, roomId));
  }

  /** Applies {@code update}, the side write at {@code index} of {@code write}. */
  public void applyUpdate(RoomWrite write, int index, SideWrite.LedgerUpdate update) {
    String game = update.game();
    var key = new SideWriteKey(write.room(), write.position(), index);
    switch (update.change()) {
      case LedgerChange.Posting posting -> {
        postings.insert(key, game, update.at(), posting);
        if (posting.from().isPersonal()) {
          balances.addToBalance(game, posting.from(), posting.item(), -posting.quantity());
        }
        if (posting.to().isPersonal()) {
          balances.addToBalance(game, posting.to(), posting.item(), posting.quantity());
        }
      }
      case LedgerChange.AuditEntry entry -> auditEntries.insert(key, game, update.at(), entry);
      case LedgerChange.ProfileUpdate(String player, RawJson profile, int version) ->
          inventories.updateProfile(game, player, profile, version);
      case LedgerChange.Release(String player) -> inventories.release(player, write.room());
    }
  }
}
