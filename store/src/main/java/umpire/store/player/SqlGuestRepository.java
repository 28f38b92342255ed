package umpire.store.player;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.store.GuestRepository;
import umpire.store.jdbc.StoreExecutor;

/** Guests in a SQL database. */
public final class SqlGuestRepository implements GuestRepository {
  private final StoreExecutor executor;

  public SqlGuestRepository(StoreExecutor executor) {
    this.executor = executor;
  }

  @Override
  public CompletableFuture<Guest> addGuest(Guest guest, String tokenHash, long now) {
    return executor.write(session -> {
      new GuestTable(session).insert(guest, tokenHash, now);
      return guest;
    });
  }

  @Override
  public CompletableFuture<Optional<Guest>> findGuestByTokenHash(String tokenHash) {
    return executor.read(session -> new GuestTable(session).findByTokenHash(tokenHash));
  }

  @Override
  public CompletableFuture<List<Guest>> findGuests(Set<String> guestIds) {
    return executor.readOrdered(session -> {
      var guests = new GuestTable(session);
      return guestIds.stream().flatMap(guestId -> guests.findById(guestId).stream()).toList();
    });
  }
}
