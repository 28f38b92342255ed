package umpire.server.auth;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.Welcome;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.store.GuestRepository;

/** Registers guests, and identifies them by token. Only the hash of a token is retained. */
public final class GuestAuthenticator {
  private static final int MAX_CACHED_GUESTS = 20_000;

  private final SecureRandom random = new SecureRandom();
  private final Cache<String, Guest> guestsByTokenHash;
  private final GuestRepository repository;
  private final BanList banList;
  private final EventLoop clock;
  private volatile long invalidationCount;

  /**
   * Creates an authenticator.
   *
   * @param cacheEnabled must be false in a cluster, where another node can rename a guest or revoke
   *     a token
   */
  public GuestAuthenticator(
      GuestRepository repository, BanList banList, EventLoop clock, boolean cacheEnabled) {
    this.repository = repository;
    this.banList = banList;
    this.clock = clock;
    guestsByTokenHash =
        Caffeine.newBuilder()
            .expireAfterWrite(cacheEnabled ? Duration.ofDays(1) : Duration.ZERO)
            .maximumSize(MAX_CACHED_GUESTS)
            .executor(Runnable::run)
            .build();
  }

  /** Stores a new guest, and completes with the guest's id and token. */
  public CompletableFuture<Welcome> registerGuest(String name) {
    String token = Tokens.generateSecret();
    String tokenHash = Tokens.hashSecret(token);
    return repository
        .addGuest(new Guest(Ids.generateId(random), name), tokenHash, clock.now())
        .thenApply(guest -> {
          guestsByTokenHash.put(tokenHash, guest);
          return new Welcome(guest.id(), guest.name(), token);
        });
  }

  /** Finds the guest of {@code token}. Fails with {@code BAD_TOKEN} if it is unknown or banned. */
  public CompletableFuture<Guest> authenticateToken(String token) {
    return loadGuest(token).thenApply(this::requireNotBanned);
  }

  /** As {@link #authenticateToken}, but completes with empty if {@code token} is empty. */
  public CompletableFuture<Optional<Guest>> authenticateIfPresent(Optional<String> token) {
    return token.isPresent()
        ? authenticateToken(token.get()).thenApply(Optional::of)
        : completedFuture(Optional.empty());
  }

  private Guest requireNotBanned(Guest guest) {
    if (banList.isBanned(guest.id())) {
      throw Refusal.banned();
    }
    return guest;
  }

  /** Evicts a guest whose name or token has changed from the cache. */
  synchronized void invalidateGuest(String guestId) {
    invalidationCount = invalidationCount + 1;
    guestsByTokenHash.asMap().values().removeIf(guest -> guest.id().equals(guestId));
  }

  private CompletableFuture<Guest> loadGuest(String token) {
    String tokenHash = Tokens.hashSecret(token);
    Guest cachedGuest = guestsByTokenHash.getIfPresent(tokenHash);
    if (cachedGuest != null) {
      return completedFuture(cachedGuest);
    }
    if (!Tokens.isWellFormed(token)) {
      return CompletableFuture.failedFuture(createUnknownTokenRefusal());
    }
    long invalidationCountAtRead = invalidationCount;
    return repository
        .findGuestByTokenHash(tokenHash)
        .thenApply(storedGuest -> {
          Guest guest = storedGuest.orElseThrow(GuestAuthenticator::createUnknownTokenRefusal);
          cacheUnlessInvalidated(tokenHash, guest, invalidationCountAtRead);
          return guest;
        });
  }

  /**
   * A read runs concurrently with writes, so it may return a row that has since been invalidated.
   */
  private synchronized void cacheUnlessInvalidated(
      String tokenHash, Guest guest, long invalidationCountAtRead) {
    if (invalidationCount == invalidationCountAtRead) {
      guestsByTokenHash.put(tokenHash, guest);
    }
  }

  static Refusal createUnknownTokenRefusal() {
    return new Refusal(Refusal.BAD_TOKEN, "no guest on this server has that token");
  }
}
