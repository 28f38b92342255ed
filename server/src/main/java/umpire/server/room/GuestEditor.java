package umpire.server.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.RoomRequest;
import umpire.server.auth.TokenMonitor;
import umpire.store.player.IdentityRepository;

/**
 * Renames or erases a guest in the store, and everywhere that holds their name. Any thread may use
 * it.
 */
public final class GuestEditor {
  private static final int ROOM_BATCH_SIZE = 200;

  private final IdentityRepository repository;
  private final TokenMonitor tokenMonitor;
  private final RoomClient roomClient;

  public GuestEditor(
      IdentityRepository repository, TokenMonitor tokenMonitor, RoomClient roomClient) {
    this.repository = repository;
    this.tokenMonitor = tokenMonitor;
    this.roomClient = roomClient;
  }

  public CompletableFuture<Guest> renameGuest(Guest renamed) {
    return repository.renameGuest(renamed).thenCompose(guest -> propagateChange(guest, false));
  }

  /**
   * Erases the guest's name and chat lines twice. A room replies once its writes are stored, so the
   * second pass erases a chat line or a seat whose write was in flight during the first, or came
   * from a connection that another node had not yet closed.
   */
  public CompletableFuture<Guest> eraseGuest(String guestId) {
    return runErasurePass(guestId)
        .thenCompose(_ -> tokenMonitor.awaitOtherNodes())
        .thenCompose(_ -> runErasurePass(guestId));
  }

  private CompletableFuture<Guest> runErasurePass(String guestId) {
    return repository.eraseGuest(guestId).thenCompose(guest -> propagateChange(guest, true));
  }

  /**
   * Updates the token cache, the open connections and the rooms, which hold the previous name of
   * {@code guest}.
   */
  private CompletableFuture<Guest> propagateChange(Guest guest, boolean erased) {
    return tokenMonitor
        .applyGuestChange(guest.id())
        .thenCompose(_ -> updateRooms(guest, erased, ""));
  }

  /** Updates the guest's rooms whose ids follow {@code afterRoomId}, one batch at a time. */
  private CompletableFuture<Guest> updateRooms(Guest guest, boolean erased, String afterRoomId) {
    Function<String, CompletableFuture<?>> updateRoom =
        roomId ->
            roomClient.sendRequest(
                roomId,
                Optional.of(guest),
                channel -> new RoomRequest.UpdateGuest(channel, erased));
    return repository
        .listRoomsOfPlayer(guest.id(), afterRoomId, ROOM_BATCH_SIZE)
        .thenCompose(roomIds ->
            roomIds.isEmpty()
                ? completedFuture(guest)
                : CompletableFuture.allOf(
                        roomIds.stream().map(updateRoom).toArray(CompletableFuture<?>[]::new))
                    .thenCompose(_ -> updateRooms(guest, erased, roomIds.getLast())));
  }
}
