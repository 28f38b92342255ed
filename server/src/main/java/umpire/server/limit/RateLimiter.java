package umpire.server.limit;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.github.bucket4j.local.LocalBucketBuilder;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;

/** Limits the rate of one operation, with a token bucket for each key. Any thread may use it. */
public final class RateLimiter {
  /** A key takes about 300 bytes, so each limiter can use about 1% of the heap. */
  static final long MAX_KEY_COUNT = Runtime.getRuntime().maxMemory() / 32_768;

  private final LoadingCache<String, Bucket> buckets;
  private final String description;
  private final Supplier<LocalBucketBuilder> bucketBuilder;

  /** Creates a limiter. {@code description} is a plural noun phrase that follows "too many". */
  RateLimiter(String description, Rate rate, EventLoop clock) {
    this.description = description;
    Bandwidth bandwidth =
        Bandwidth.builder()
            .capacity(rate.burst())
            .refillGreedy(rate.refillCount(), rate.period())
            .build();
    var timeMeter =
        new TimeMeter() {
          @Override
          public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.now());
          }

          @Override
          public boolean isWallClockBased() {
            return false;
          }
        };
    bucketBuilder = () -> Bucket.builder().addLimit(bandwidth).withCustomTimePrecision(timeMeter);
    buckets =
        Caffeine.newBuilder()
            .maximumSize(MAX_KEY_COUNT)
            .expireAfterAccess(rate.getFullRefillTime())
            .ticker(timeMeter::currentTimeNanos)
            .executor(Runnable::run)
            .build(_ -> bucketBuilder.get().build());
  }

  /** Counts one operation for {@code key}, or throws {@code RATE_LIMITED}. */
  public void acquirePermit(String key) {
    acquirePermit(getBucket(key));
  }

  void acquirePermit(Bucket bucket) {
    if (!bucket.tryConsume(1)) {
      throw createRefusal(bucket, 1);
    }
  }

  /** Creates a refusal that says when {@code bucket} will have {@code count} tokens. */
  Refusal createRefusal(Bucket bucket, int count) {
    long waitNanos = bucket.estimateAbilityToConsume(count).getNanosToWaitForRefill();
    return Refusal.rateLimited(
        "too many " + description + "; try again later", Math.ceilDiv(waitNanos, 1_000_000));
  }

  String getDescription() {
    return description;
  }

  Bucket getBucket(String key) {
    return buckets.get(key);
  }

  /** Creates a bucket that belongs to no key and is not thread-safe. */
  Bucket createUnsharedBucket() {
    return bucketBuilder.get().withSynchronizationStrategy(SynchronizationStrategy.NONE).build();
  }
}
