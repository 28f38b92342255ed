package umpire.store.player;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Gatherers;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.store.RoomRepository;
import umpire.engine.spi.store.SeatRepository;
import umpire.store.driver.SecureDeleter;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;

/**
 * Stores and erases guests' names, chat lines and devices. Any thread may call it, and no call
 * blocks.
 */
public final class IdentityRepository {
  private final StoreExecutor executor;
  private final SeatRepository seats;
  private final Optional<SecureDeleter> secureDeleter;

  public IdentityRepository(
      StoreExecutor executor, SeatRepository seats, Optional<SecureDeleter> secureDeleter) {
    this.executor = executor;
    this.seats = seats;
    this.secureDeleter = secureDeleter;
  }

  /**
   * Completes with the guest of each of {@code tokenHashes}, omitting unknown hashes. It reads one
   * batch at a time, so that other reads run in between.
   */
  public CompletableFuture<Map<String, Guest>> findGuestsByTokenHash(List<String> tokenHashes) {
    CompletableFuture<Map<String, Guest>> result = completedFuture(new HashMap<>());
    for (List<String> batch :
        tokenHashes.stream().gather(Gatherers.windowFixed(GuestTable.LOOKUP_BATCH_SIZE)).toList()) {
      result =
          result.thenCompose(guests ->
              executor
                  .read(session -> new GuestTable(session).findByTokenHashes(batch))
                  .thenApply(batchGuests -> {
                    guests.putAll(batchGuests);
                    return guests;
                  }));
    }
    return result;
  }

  /** Stores the name of {@code guest}. */
  public CompletableFuture<Guest> renameGuest(Guest guest) {
    return executor.write(session -> {
      new GuestTable(session).updateName(guest);
      return guest;
    });
  }

  /** Erases the name and all chat messages of {@code player}, and completes with the new name. */
  public CompletableFuture<Guest> eraseGuest(String player) {
    var erasedGuest = new Guest(player, Guest.ERASED_NAME);
    CompletableFuture<Guest> erasure =
        executor
            .write(session -> {
              new ChatTable(session).deleteByPlayer(player);
              new GuestTable(session).updateName(erasedGuest);
              return erasedGuest;
            })
            .thenCompose(_ -> purgeOldVersions())
            .thenApply(_ -> erasedGuest);
    return executor.trackMultiStepCall(erasure);
  }

  /** Lists the lines that a room shows, oldest first. */
  public CompletableFuture<List<SideWrite.ChatMessage>> listChat(String roomId) {
    return executor.read(
        session -> new ChatTable(session).listLatest(roomId, RoomRepository.MAX_CHAT_LINES));
  }

  /** Erases one chat line, and completes with whether it existed. */
  public CompletableFuture<Boolean> deleteChatLine(String roomId, long position) {
    return executor.trackMultiStepCall(
        executor
            .write(session -> new ChatTable(session).deleteLine(roomId, position))
            .thenCompose(existed -> purgeOldVersions().thenApply(_ -> existed)));
  }

  /** As {@link SeatRepository#listRoomsOfPlayer}: the rooms that a change of name must reach. */
  public CompletableFuture<List<String>> listRoomsOfPlayer(
      String player, String afterRoomId, int limit) {
    return seats.listRoomsOfPlayer(player, afterRoomId, limit);
  }

  /**
   * Lists up to {@code limit} rooms after {@code cursor} in which {@code player} has had a seat.
   */
  public CompletableFuture<List<RoomCursor>> listRecentRooms(
      String player, RoomCursor cursor, int limit) {
    return executor.read(session -> new SeatTable(session).listRecentRooms(player, cursor, limit));
  }

  /** Makes {@code secretHash} the player's only secret for moving to another device. */
  public CompletableFuture<Integer> addHandover(String player, String secretHash, long expiresAt) {
    return executor.write(
        session -> new HandoverTable(session).upsert(player, secretHash, expiresAt));
  }

  /**
   * Consumes a secret, and replaces its guest's token hash with {@code tokenHash}.
   *
   * @return the guest who has {@code tokenHash} after this call
   */
  public CompletableFuture<Optional<Guest>> redeemHandover(
      String secretHash, String tokenHash, long now) {
    return executor.write(session -> {
      var guests = new GuestTable(session);
      new HandoverTable(session)
          .deleteUnexpired(secretHash, now)
          .ifPresent(player -> guests.updateTokenHash(player, tokenHash));
      return guests.findByTokenHash(tokenHash);
    });
  }

  /**
   * A read pool transaction prevents the purge, so a second attempt pauses the pool. Another
   * process's transaction, such as a backup, prevents that too.
   */
  private CompletableFuture<Boolean> purgeOldVersions() {
    if (secureDeleter.isEmpty()) {
      return completedFuture(false);
    }
    Function<SqlSession, Boolean> purge = secureDeleter.get()::purgeOldVersions;
    return executor
        .readOrdered(purge)
        .thenCompose(
            isPurged -> isPurged ? completedFuture(true) : executor.readExclusively(purge));
  }
}
