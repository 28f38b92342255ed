package umpire.testkit.fake;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.engine.spi.store.BanRepository;

/** The bans of a {@link MemoryStore}. */
final class MemoryBanRepository implements BanRepository {
  private final MemoryGuestRepository guests;
  private final Set<String> bannedGuestIds = new HashSet<>();

  MemoryBanRepository(MemoryGuestRepository guests) {
    this.guests = guests;
  }

  @Override
  public CompletableFuture<Boolean> setBanned(String guestId, boolean banned) {
    boolean exists = guests.hasGuest(guestId);
    if (exists && banned) {
      bannedGuestIds.add(guestId);
    } else {
      bannedGuestIds.remove(guestId);
    }
    return completedFuture(exists);
  }

  @Override
  public CompletableFuture<Set<String>> listBannedGuests() {
    return completedFuture(Set.copyOf(bannedGuestIds));
  }
}
