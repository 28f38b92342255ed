package umpire.server.auth;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;

/**
 * Revalidates the tokens of open connections. Every request that outlives its authentication holds
 * a {@link TokenWatch}, which is revoked when its token is replaced, or its guest is banned or
 * erased. Any thread may use it.
 */
public final class TokenMonitor {
  static final long POLL_INTERVAL_MS = 1_000;

  /** Reads the store. */
  public interface GuestLookup {
    /** Completes with the guest of each of {@code tokenHashes} that is still valid. */
    CompletableFuture<Map<String, Guest>> findGuestsByTokenHash(List<String> tokenHashes);
  }

  private final Set<TokenWatch> watches = ConcurrentHashMap.newKeySet();
  private final AtomicLong changeCount = new AtomicLong();
  private final AtomicLong readCount = new AtomicLong();
  private final GuestAuthenticator authenticator;
  private final BanList banList;
  private final GuestLookup lookup;
  private final EventLoop loop;
  private final boolean storeShared;

  /**
   * Creates a monitor.
   *
   * @param storeShared whether other nodes change guests, in which case it polls the store
   */
  public TokenMonitor(
      GuestAuthenticator authenticator,
      BanList banList,
      GuestLookup lookup,
      EventLoop loop,
      boolean storeShared) {
    this.authenticator = authenticator;
    this.banList = banList;
    this.lookup = lookup;
    this.loop = loop;
    this.storeShared = storeShared;
    banList.addChangeListener(() -> watches.forEach(this::revokeIfBanned));
    if (storeShared) {
      schedulePoll();
    }
  }

  /**
   * Authenticates {@code token}, and completes with a watch that the caller must close. Fails with
   * {@code BAD_TOKEN} if the token is unknown or banned.
   */
  public CompletableFuture<TokenWatch> watchToken(String token) {
    long changeCountAtStart = changeCount.get();
    return authenticator
        .authenticateToken(token)
        .thenCompose(guest -> {
          var watch = new TokenWatch(Tokens.hashSecret(token), guest, watches::remove);
          watches.add(watch);
          // A ban or a change during the authentication did not find this watch.
          revokeIfBanned(watch);
          return changeCount.get() == changeCountAtStart
              ? completedFuture(watch)
              : revalidateOrRevoke(List.of(watch)).thenApply(_ -> watch);
        });
  }

  /** As {@link #watchToken}, but completes with empty if {@code token} is empty. */
  public CompletableFuture<Optional<TokenWatch>> watchIfPresent(Optional<String> token) {
    return token.isPresent()
        ? watchToken(token.get()).thenApply(Optional::of)
        : completedFuture(Optional.empty());
  }

  /** Watches {@code token} until the future that {@code action} returns is complete. */
  public <T> CompletableFuture<T> runWithWatch(
      String token, Function<TokenWatch, CompletableFuture<T>> action) {
    return watchToken(token)
        .thenCompose(watch ->
            completedFuture(watch).thenCompose(action).whenComplete((_, _) -> watch.close()));
  }

  /**
   * Applies a stored change of the name or the token of {@code guestId}.
   *
   * @return completes when this node's cache and open connections reflect it
   */
  public CompletableFuture<Void> applyGuestChange(String guestId) {
    authenticator.invalidateGuest(guestId);
    changeCount.incrementAndGet();
    return revalidateOrRevoke(
        watches.stream().filter(watch -> watch.getGuest().id().equals(guestId)).toList());
  }

  /** Completes when every other node has had time to poll for the changes stored so far. */
  public CompletableFuture<Void> awaitOtherNodes() {
    if (!storeShared) {
      return completedFuture(null);
    }
    var delay = new CompletableFuture<Void>();
    loop.schedule(2 * POLL_INTERVAL_MS, () -> delay.complete(null));
    return delay;
  }

  /** An outage of the store ends no connection: the next poll retries. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void schedulePoll() {
    loop.schedule(
        POLL_INTERVAL_MS,
        () -> revalidateWatches(List.copyOf(watches)).whenComplete((_, _) -> schedulePoll()));
  }

  /** If the read fails, the clients must reconnect, which authenticates them again. */
  private CompletableFuture<Void> revalidateOrRevoke(List<TokenWatch> selectedWatches) {
    return revalidateWatches(selectedWatches)
        .exceptionally(_ -> {
          selectedWatches.forEach(watch -> watch.revoke(Refusal.unavailable()));
          return null;
        });
  }

  private CompletableFuture<Void> revalidateWatches(List<TokenWatch> selectedWatches) {
    long readNumber = readCount.incrementAndGet();
    return lookup
        .findGuestsByTokenHash(
            selectedWatches.stream().map(TokenWatch::getTokenHash).distinct().toList())
        .thenAccept(guestsByTokenHash ->
            selectedWatches.forEach(watch ->
                applyStoredGuest(watch, guestsByTokenHash.get(watch.getTokenHash()), readNumber)));
  }

  /** An erased guest keeps their token, so that refusal tells the client to reconnect. */
  private static void applyStoredGuest(
      TokenWatch watch, @Nullable Guest storedGuest, long readNumber) {
    if (storedGuest == null) {
      watch.revoke(GuestAuthenticator.createUnknownTokenRefusal());
    } else if (storedGuest.name().equals(Guest.ERASED_NAME)
        && !storedGuest.equals(watch.getGuest())) {
      watch.revoke(new Refusal(Refusal.UNAVAILABLE, "the guest's name was erased; connect again"));
    } else {
      watch.updateGuest(storedGuest, readNumber);
    }
  }

  private void revokeIfBanned(TokenWatch watch) {
    if (banList.isBanned(watch.getGuest().id())) {
      watch.revoke(Refusal.banned());
    }
  }
}
