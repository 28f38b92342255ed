package umpire.store.player;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.engine.spi.store.BanRepository;
import umpire.store.jdbc.StoreExecutor;

/** Bans in a SQL database. */
public final class SqlBanRepository implements BanRepository {
  private final StoreExecutor executor;

  public SqlBanRepository(StoreExecutor executor) {
    this.executor = executor;
  }

  @Override
  public CompletableFuture<Boolean> setBanned(String guestId, boolean banned) {
    return executor.write(session -> {
      var bans = new BanTable(session);
      if (banned) {
        bans.insert(guestId);
      } else {
        bans.delete(guestId);
      }
      return new GuestTable(session).findById(guestId).isPresent();
    });
  }

  @Override
  public CompletableFuture<Set<String>> listBannedGuests() {
    return executor.read(session -> new BanTable(session).listGuestIds());
  }
}
