package umpire.testkit.fake;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.store.GuestRepository;

/** The guests of a {@link MemoryStore}. Its mode delays and fails none of these calls. */
final class MemoryGuestRepository implements GuestRepository {
  private final Map<String, Guest> guestsById = new LinkedHashMap<>();
  private final Map<String, Guest> guestsByTokenHash = new HashMap<>();

  @Override
  public CompletableFuture<Guest> addGuest(Guest guest, String tokenHash, long now) {
    if (hasGuest(guest.id()) || guestsByTokenHash.containsKey(tokenHash)) {
      return failedFuture(
          new IOException(
              "the id or the token hash of guest " + guest.id() + " is already stored"));
    }
    guestsById.put(guest.id(), guest);
    guestsByTokenHash.put(tokenHash, guest);
    return completedFuture(guest);
  }

  @Override
  public CompletableFuture<Optional<Guest>> findGuestByTokenHash(String tokenHash) {
    return completedFuture(Optional.ofNullable(guestsByTokenHash.get(tokenHash)));
  }

  @Override
  public CompletableFuture<List<Guest>> findGuests(Set<String> guestIds) {
    return completedFuture(
        guestsById.values().stream().filter(guest -> guestIds.contains(guest.id())).toList());
  }

  boolean hasGuest(String guestId) {
    return guestsById.containsKey(guestId);
  }
}
