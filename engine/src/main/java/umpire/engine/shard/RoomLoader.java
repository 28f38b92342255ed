package umpire.engine.shard;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.journal.StoredRoom;
import umpire.engine.spi.store.GuestRepository;
import umpire.engine.spi.store.InventoryRepository;
import umpire.engine.spi.store.RoomRepository;

/** Reads a room from the store, with the guests and the inventories that it refers to. */
record RoomLoader(RoomRepository rooms, GuestRepository guests, InventoryRepository inventories) {
  private static final Logger LOG = LoggerFactory.getLogger(RoomLoader.class);

  /** Completes with empty if {@code roomId} is not stored. */
  CompletableFuture<Optional<LoadedRoom>> loadRoom(String roomId) {
    return rooms
        .loadRoom(roomId)
        .thenCompose(stored ->
            stored.isPresent()
                ? loadReferences(roomId, stored.get()).thenApply(Optional::of)
                : completedFuture(Optional.empty()));
  }

  private CompletableFuture<LoadedRoom> loadReferences(String roomId, StoredRoom stored) {
    List<JournalEntry> entries = decodeEntries(roomId, stored);

    return guests
        .findGuests(LoadedRoom.collectGuestIds(stored, entries))
        .thenCombine(
            inventories.listInventories(roomId),
            (found, claimed) -> new LoadedRoom(stored, entries, found, claimed));
  }

  /** The store logs its own failures, but does not see this one. */
  private static List<JournalEntry> decodeEntries(String roomId, StoredRoom stored) {
    try {
      return stored.entries().decode();
    } catch (RuntimeException e) {
      LOG.error("room {} cannot be read from the store: its journal is damaged", roomId, e);
      throw e;
    }
  }
}
