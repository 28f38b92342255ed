package umpire.server.limit;

import java.time.Duration;

/**
 * The size and the refill rate of a token bucket.
 *
 * @param burst how many operations a full bucket allows at once
 * @param refillCount how many more it allows in each {@code period}
 */
record Rate(long burst, long refillCount, Duration period) {
  Rate {
    // Bucket4j refills at most one token per nanosecond.
    burst = Math.min(burst, period.toNanos());
    refillCount = Math.min(refillCount, period.toNanos());
  }

  static Rate of(long count, Duration period) {
    return new Rate(count, count, period);
  }

  Rate multiply(long factor) {
    return new Rate(burst * factor, refillCount * factor, period);
  }

  /** Returns a time after which an empty bucket is full. */
  Duration getFullRefillTime() {
    return period.multipliedBy(Math.ceilDiv(burst, refillCount));
  }
}
