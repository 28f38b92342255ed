package umpire.engine.spi.store;

import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Stores which guests an operator has banned from the server. */
public interface BanRepository {
  /** Bans or unbans a guest, and completes with whether {@code guestId} exists. */
  CompletableFuture<Boolean> setBanned(String guestId, boolean banned);

  /** Lists the ids of the banned guests. */
  CompletableFuture<Set<String>> listBannedGuests();
}
