package umpire.testkit.fake;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.Balances;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.spi.store.InventoryRepository;

/** The inventories of a {@link MemoryStore}. */
final class MemoryInventoryRepository implements InventoryRepository {
  private final MemoryWriteQueue queue;
  private final MemoryLedger ledger;
  private final MemoryRoomDirectory directory;
  private final Set<String> gamesWithClaims = new TreeSet<>();

  MemoryInventoryRepository(
      MemoryWriteQueue queue, MemoryLedger ledger, MemoryRoomDirectory directory) {
    this.queue = queue;
    this.ledger = ledger;
    this.directory = directory;
  }

  @Override
  public CompletableFuture<PlayerInventory> claimInventory(
      String game, String player, String roomId) {
    return queue.submitOrdered(() -> {
      queue.requireAvailable();
      gamesWithClaims.add(game);
      String claimingRoom = getInventory(game, player).room();
      if (directory.findListing(claimingRoom).isEmpty()) {
        releaseInventory(game, player, claimingRoom);
      }
      return ledger.claimInventory(game, player, roomId);
    });
  }

  @Override
  public CompletableFuture<Optional<PlayerInventory>> findInventory(String game, String player) {
    return queue.submitOrdered(() -> {
      queue.requireAvailable();
      return ledger.getGameLedger(game).findInventory(player);
    });
  }

  @Override
  public CompletableFuture<List<PlayerInventory>> listInventories(String roomId) {
    return queue.submitOrdered(() -> ledger.listInventories(roomId));
  }

  /**
   * Returns whether the room has claimed every inventory that {@code write} changes, and each
   * posting in turn has a positive quantity that its payer can afford.
   */
  boolean isAllowed(RoomWrite write) {
    if (!ledger.allowsWrite(write)) {
      return false;
    }
    var balancesByGame = new HashMap<String, Balances>();
    for (SideWrite sideWrite : write.sideWrites()) {
      if (sideWrite instanceof SideWrite.LedgerUpdate(String game, _, LedgerChange.Posting posting)
          && !tryPosting(
              balancesByGame.computeIfAbsent(game, _ -> new Balances()), game, posting)) {
        return false;
      }
    }
    return true;
  }

  /** Applies an update of a write that {@link #isAllowed} has accepted. */
  void applyUpdate(String roomId, SideWrite.LedgerUpdate update) {
    if (update.change() instanceof LedgerChange.Release(String player)) {
      gamesWithClaims.forEach(game -> releaseInventory(game, player, roomId));
    } else {
      ledger.applyUpdate(
          roomId,
          new SideWrite.LedgerUpdate(update.game(), update.at(), replaceNul(update.change())));
    }
  }

  /** Applies {@code posting} to {@code draft}, a copy of the balances that the write has used. */
  private boolean tryPosting(Balances draft, String game, LedgerChange.Posting posting) {
    for (String owner : posting.getOwners()) {
      if (!draft.hasPlayer(owner)) {
        draft.addInventory(getInventory(game, owner));
      }
    }
    try {
      draft.applyPostings(List.of(replaceNulInItem(posting)));
      return posting.quantity() > 0;
    } catch (ArithmeticException _) {
      return false;
    }
  }

  private PlayerInventory getInventory(String game, String player) {
    return ledger.getGameLedger(game).getInventory(player);
  }

  private void releaseInventory(String game, String player, String roomId) {
    ledger.applyUpdate(
        roomId, new SideWrite.LedgerUpdate(game, 0, new LedgerChange.Release(player)));
  }

  /** The SQL store replaces NUL, which PostgreSQL's text can't contain. */
  private static LedgerChange replaceNul(LedgerChange change) {
    return switch (change) {
      case LedgerChange.Posting posting -> replaceNulInItem(posting);
      case LedgerChange.AuditEntry audit ->
          new LedgerChange.AuditEntry(
              audit.key().replace('\0', '\ufffd'), audit.players(), audit.entry());
      case LedgerChange.ProfileUpdate _, LedgerChange.Release _ -> change;
    };
  }

  private static LedgerChange.Posting replaceNulInItem(LedgerChange.Posting posting) {
    return new LedgerChange.Posting(
        posting.from(), posting.to(), posting.item().replace('\0', '\ufffd'), posting.quantity());
  }
}
