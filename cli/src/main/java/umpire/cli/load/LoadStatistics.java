package umpire.cli.load;

/** The counters of a load run. Latencies are in buckets of 0.1 ms, and capped at one minute. */
public final class LoadStatistics {
  private static final long BUCKET_NANOS = 100_000;

  private final long[] histogram = new long[600_000];
  private long moveCount;
  private long matchCount;

  synchronized void recordMove(long latencyNanos) {
    histogram[(int) Math.min(latencyNanos / BUCKET_NANOS, histogram.length - 1)]++;
    moveCount++;
  }

  synchronized void recordMatch() {
    matchCount++;
  }

  public synchronized long getMoveCount() {
    return moveCount;
  }

  public synchronized long getMatchCount() {
    return matchCount;
  }

  /** Returns the latency at {@code quantile}, which is from 0 to 1, rounded up to a bucket. */
  public synchronized double getLatencyMs(double quantile) {
    int bucketCount = 0;
    for (long covered = 0; covered < quantile * moveCount; bucketCount++) {
      covered += histogram[bucketCount];
    }
    return bucketCount * BUCKET_NANOS / 1e6;
  }
}
