package umpire.server.upgrade;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.server.room.RoomClient;
import umpire.store.room.Format1Rooms;

/**
 * Loads each idle match that format 1 stored, in the background, which makes its room store a
 * checkpoint. Until then, only the rules under which it was played can restore it.
 */
public record Format1Checkpointer(Format1Rooms rooms, RoomClient roomClient) {
  /**
   * A match that is suspended, or that a failure or a shutdown leaves out, is loaded at the next
   * start.
   */
  public void start() {
    loadBatch("");
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure only postpones the rest.
  private void loadBatch(String afterRoomId) {
    rooms
        .examineRooms(afterRoomId)
        .thenAccept(batch -> {
          if (batch.isPresent()) {
            CompletableFuture.allOf(
                    batch.get().unfinishedRoomIds().stream()
                        .map(roomId -> roomClient.getFrame(roomId, Optional.empty()))
                        .toArray(CompletableFuture<?>[]::new))
                .whenComplete((_, _) -> loadBatch(batch.get().lastRoomId()));
          }
        });
  }
}
