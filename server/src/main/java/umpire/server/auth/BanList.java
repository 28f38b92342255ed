package umpire.server.auth;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.store.BanRepository;

/**
 * Caches the ids of the banned guests. It reloads them periodically, because another node can
 * change them. Any thread may use it.
 */
public final class BanList {
  static final long REFRESH_INTERVAL_MS = 1_000;

  private final BanRepository repository;
  private final EventLoop loop;
  private final List<Runnable> changeListeners = new CopyOnWriteArrayList<>();
  private final AtomicLong startedReadCount = new AtomicLong();
  private volatile Set<String> bannedGuestIds;
  private long appliedReadNumber;

  /** Blocks until the list is loaded. */
  public BanList(BanRepository repository, EventLoop loop) {
    this.repository = repository;
    this.loop = loop;
    bannedGuestIds = repository.listBannedGuests().join();
    scheduleRefresh();
  }

  public Set<String> getBannedGuestIds() {
    return bannedGuestIds;
  }

  /**
   * Bans or unbans a guest.
   *
   * @return completes when this node enforces the change, or fails with {@code NOT_FOUND}
   */
  public CompletableFuture<Void> setBanned(String guestId, boolean banned) {
    return (Ids.isId(guestId) ? repository.setBanned(guestId, banned) : completedFuture(false))
        .thenCompose(exists -> {
          Refusal.throwUnless(exists, Refusal.NOT_FOUND, "no guest has that id");
          return refreshList();
        });
  }

  /** Runs {@code listener}, on any thread, after each change of the list. */
  void addChangeListener(Runnable listener) {
    changeListeners.add(listener);
  }

  boolean isBanned(String guestId) {
    return bannedGuestIds.contains(guestId);
  }

  private CompletableFuture<Void> refreshList() {
    long readNumber = startedReadCount.incrementAndGet();
    return repository
        .listBannedGuests()
        .thenAccept(storedIds -> {
          if (tryReplaceList(readNumber, storedIds)) {
            changeListeners.forEach(Runnable::run);
          }
        });
  }

  /**
   * Returns whether the list changed. Reads can complete out of order, so an older one is ignored.
   */
  private synchronized boolean tryReplaceList(long readNumber, Set<String> storedIds) {
    if (readNumber < appliedReadNumber) {
      return false;
    }
    appliedReadNumber = readNumber;
    boolean changed = !storedIds.equals(bannedGuestIds);
    bannedGuestIds = storedIds;
    return changed;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // If the store fails, the last list stays in force.
  private void scheduleRefresh() {
    loop.schedule(
        REFRESH_INTERVAL_MS, () -> refreshList().whenComplete((_, _) -> scheduleRefresh()));
  }
}
