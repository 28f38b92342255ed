package umpire.engine.spi.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import umpire.engine.journal.SideWrite;

/** Reads the seats that rooms have stored with {@link SideWrite.SeatTaken}. */
public interface SeatRepository {
  /**
   * Lists, in the store's order of ids, up to {@code limit} rooms in which {@code player} has had a
   * seat.
   *
   * @param afterRoomId the last id of the previous page, or the empty string for the first page
   */
  CompletableFuture<List<String>> listRoomsOfPlayer(String player, String afterRoomId, int limit);
}
