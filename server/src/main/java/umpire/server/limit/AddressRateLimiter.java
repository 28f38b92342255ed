package umpire.server.limit;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.Optional;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;

/**
 * Limits the rate of one operation per address, per IPv6 network, and in total. Any thread may use
 * it.
 */
public final class AddressRateLimiter {
  /**
   * For an operation that a returning player needs, which other clients must not be able to
   * exhaust.
   */
  static final Rate NO_TOTAL_LIMIT = Rate.of(Long.MAX_VALUE, Duration.ofHours(1));

  private final RateLimiter addressLimiter;
  private final RateLimiter networkLimiter;
  private final RateLimiter totalLimiter;
  private final Bucket totalBucket;

  private final LimitLog limitLog;

  AddressRateLimiter(
      String description, Rate addressRate, Rate totalRate, LimitLog limitLog, EventLoop clock) {
    this.limitLog = limitLog;
    addressLimiter = new RateLimiter(description + " from one address", addressRate, clock);
    networkLimiter =
        new RateLimiter(
            description + " from one network",
            addressRate.multiply(ClientAddresses.NETWORK_LIMIT_FACTOR),
            clock);
    totalLimiter = new RateLimiter(description + " on this server", totalRate, clock);
    totalBucket = totalLimiter.getBucket("");
  }

  /** Counts one operation against all three limits, or none and throws {@code RATE_LIMITED}. */
  public void acquirePermit(String addressKey) {
    acquirePermits(addressKey, 1);
  }

  void acquirePermits(String addressKey, int count) {
    Bucket addressBucket = addressLimiter.getBucket(addressKey);
    Optional<Bucket> networkBucket = findNetworkBucket(addressKey);
    if (!addressBucket.tryConsume(count)) {
      throw recordRefusal(addressKey, addressLimiter, addressBucket, count);
    }
    if (networkBucket.isPresent() && !networkBucket.get().tryConsume(count)) {
      addressBucket.addTokens(count);
      throw recordRefusal(addressKey, networkLimiter, networkBucket.get(), count);
    }
    if (!totalBucket.tryConsume(count)) {
      addressBucket.addTokens(count);
      networkBucket.ifPresent(bucket -> bucket.addTokens(count));
      throw recordRefusal(addressKey, totalLimiter, totalBucket, count);
    }
  }

  /** Undoes one {@link #acquirePermit}. */
  public void refundPermit(String addressKey) {
    addressLimiter.getBucket(addressKey).addTokens(1);
    findNetworkBucket(addressKey).ifPresent(bucket -> bucket.addTokens(1));
    totalBucket.addTokens(1);
  }

  private Refusal recordRefusal(String addressKey, RateLimiter limiter, Bucket bucket, int count) {
    limitLog.recordRefusal(addressKey, limiter.getDescription());
    return limiter.createRefusal(bucket, count);
  }

  private Optional<Bucket> findNetworkBucket(String addressKey) {
    String networkKey = ClientAddresses.toNetworkKey(addressKey);
    return networkKey.equals(addressKey)
        ? Optional.empty()
        : Optional.of(networkLimiter.getBucket(networkKey));
  }
}
