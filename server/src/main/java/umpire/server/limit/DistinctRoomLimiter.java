package umpire.server.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import umpire.engine.spi.EventLoop;

/**
 * Limits how many distinct rooms an address accesses in a period. A request keeps its room in
 * memory for a while, and one address must not be able to keep every room that it created there.
 */
public final class DistinctRoomLimiter {
  private record Access(String addressKey, int roomHash) {}

  private final AddressRateLimiter limiter;
  private final Cache<Access, Boolean> recentAccesses;

  DistinctRoomLimiter(AddressRateLimiter limiter, Duration period, EventLoop clock) {
    this.limiter = limiter;
    recentAccesses =
        Caffeine.newBuilder()
            .maximumSize(RateLimiter.MAX_KEY_COUNT)
            .expireAfterWrite(period)
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.now()))
            .executor(Runnable::run)
            .build();
  }

  /**
   * Counts the room unless the address has accessed it recently, or throws {@code RATE_LIMITED}.
   *
   * @param roomIdOrCode may be any text, because only its hash is retained
   */
  public void acquirePermit(String addressKey, String roomIdOrCode) {
    var access = new Access(addressKey, roomIdOrCode.hashCode());
    if (recentAccesses.getIfPresent(access) == null) {
      limiter.acquirePermit(addressKey);
      recentAccesses.put(access, true);
    }
  }
}
