package umpire.store.ledger;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.spi.store.InventoryRepository;
import umpire.store.jdbc.StoreExecutor;

/** Inventories in a SQL database. */
public final class SqlInventoryRepository implements InventoryRepository {
  private final StoreExecutor executor;

  public SqlInventoryRepository(StoreExecutor executor) {
    this.executor = executor;
  }

  @Override
  public CompletableFuture<PlayerInventory> claimInventory(
      String game, String player, String roomId) {
    return executor.write(session -> new InventoryTable(session).claim(game, player, roomId));
  }

  @Override
  public CompletableFuture<Optional<PlayerInventory>> findInventory(String game, String player) {
    return executor.readOrdered(session -> new InventoryTable(session).findByPlayer(game, player));
  }

  @Override
  public CompletableFuture<List<PlayerInventory>> listInventories(String roomId) {
    return executor.readOrdered(session -> new InventoryTable(session).listByRoom(roomId));
  }
}
