package umpire.engine.shard;

import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.match.GameCatalog;
import umpire.engine.monitor.RoomScope;
import umpire.engine.spi.store.RoomRepository;

/**
 * Stores that a room has a call that cannot be stopped, so that a restart doesn't repeat it. It
 * runs on the watchdog's thread, because the blocked thread may be the room's own.
 */
final class BlockingCodeRecorder implements RoomScope {
  private static final Logger LOG = LoggerFactory.getLogger(BlockingCodeRecorder.class);

  private final String roomId;
  private final RoomRepository rooms;
  private final GameCatalog catalog;
  private int blockedCallCount;

  BlockingCodeRecorder(String roomId, RoomRepository rooms, GameCatalog catalog) {
    this.roomId = roomId;
    this.rooms = rooms;
    this.catalog = catalog;
  }

  @Override
  public String getRoomId() {
    return roomId;
  }

  @Override
  public void onCallBlocked() {
    blockedCallCount++;
    storeRecord(Optional.of(catalog.computeFingerprint()));
  }

  @Override
  public void onBlockedCallReturned() {
    if (--blockedCallCount == 0) {
      storeRecord(Optional.empty());
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback logs a failure.
  private void storeRecord(Optional<String> catalogFingerprint) {
    rooms
        .setBlockingCode(roomId, catalogFingerprint)
        .whenComplete((_, failure) -> {
          if (failure != null) {
            LOG.error("cannot store whether room {} has a blocked call", roomId, failure);
          }
        });
  }
}
