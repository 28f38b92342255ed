package umpire.engine.spi.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.ledger.PlayerInventory;

/**
 * Stores each player's inventory in each game, and the room that has claimed it. Each call runs
 * after every write that was requested before it.
 */
public interface InventoryRepository {
  /**
   * Claims a player's inventory for {@code roomId}, unless another stored room has claimed it.
   *
   * @return the inventory, with the room that has it after this call
   */
  CompletableFuture<PlayerInventory> claimInventory(String game, String player, String roomId);

  /** Finds what {@code player} would bring to a room now, without claiming it. */
  CompletableFuture<Optional<PlayerInventory>> findInventory(String game, String player);

  /** Lists the inventories that {@code roomId} has claimed. */
  CompletableFuture<List<PlayerInventory>> listInventories(String roomId);
}
