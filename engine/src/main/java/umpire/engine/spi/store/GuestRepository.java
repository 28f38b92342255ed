package umpire.engine.spi.store;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Guest;

/** Stores guests, by id and by the hash of their token. */
public interface GuestRepository {
  /**
   * Stores {@code guest}, and completes with it when it is durable. Fails if another guest has its
   * id or {@code tokenHash}.
   */
  CompletableFuture<Guest> addGuest(Guest guest, String tokenHash, long now);

  CompletableFuture<Optional<Guest>> findGuestByTokenHash(String tokenHash);

  /**
   * Finds the guests with these ids, after every write that was requested before this call. Unknown
   * ids are omitted.
   */
  CompletableFuture<List<Guest>> findGuests(Set<String> guestIds);
}
