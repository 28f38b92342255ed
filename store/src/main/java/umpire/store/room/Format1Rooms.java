package umpire.store.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.journal.JournalEntry;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.journal.Journal;

/**
 * Finds the unfinished matches in idle rooms that format 1 last wrote. They have no checkpoint,
 * digest or fingerprint.
 */
public record Format1Rooms(StoreExecutor executor, Journal journal) {
  /** Bounds the delay that one batch adds to other commits. */
  private static final int BATCH_SIZE = 32;

  /**
   * One batch of rooms.
   *
   * @param lastRoomId the last room that was examined
   * @param unfinishedRoomIds the rooms with an unfinished match. The others are never listed again
   */
  public record Batch(String lastRoomId, List<String> unfinishedRoomIds) {}

  /** Examines the rooms after {@code afterRoomId}, and completes with empty if there is none. */
  public CompletableFuture<Optional<Batch>> examineRooms(String afterRoomId) {
    return executor.write(session -> {
      var rooms = new RoomTable(session);
      var reader = new RoomReader(session, journal);
      List<String> roomIds = rooms.listFormat1RoomIds(afterRoomId, BATCH_SIZE);
      var unfinishedRoomIds = new ArrayList<String>();
      for (String roomId : roomIds) {
        if (JournalEntry.hasUnfinishedMatch(
            reader.loadRoom(roomId).orElseThrow().entries().decode())) {
          unfinishedRoomIds.add(roomId);
        } else {
          rooms.markFormat1RoomFinished(roomId);
        }
      }
      return roomIds.isEmpty()
          ? Optional.empty()
          : Optional.of(new Batch(roomIds.getLast(), unfinishedRoomIds));
    });
  }
}
