package umpire.server.limit;

import io.github.bucket4j.Bucket;
import umpire.engine.protocol.Refusal;

/** Applies the message rate limits to one socket. Only the socket's thread may use it. */
public final class SocketRateLimiter {
  /** A socket whose refused messages outnumber its accepted ones by more than this is flooding. */
  static final int FLOOD_THRESHOLD = 1000;

  /** The address is charged in batches, so that most moves touch no shared bucket. */
  private static final int BATCH_SIZE = 8;

  private final RateLimits rateLimits;
  private final String addressKey;
  private final Bucket socketBucket;
  private int unchargedCount;
  private int excessRefusalCount;

  public SocketRateLimiter(RateLimits rateLimits, String addressKey) {
    this.rateLimits = rateLimits;
    this.addressKey = addressKey;
    socketBucket = rateLimits.messages.createUnsharedBucket();
  }

  /** Counts one message, or throws {@code RATE_LIMITED}. */
  public void acquirePermit() {
    try {
      rateLimits.messages.acquirePermit(socketBucket);
      if (++unchargedCount >= BATCH_SIZE) {
        rateLimits.socketMessagesByAddress.acquirePermits(addressKey, BATCH_SIZE);
        unchargedCount = 0;
      }
      excessRefusalCount = Math.max(0, excessRefusalCount - 1);
    } catch (Refusal refusal) {
      excessRefusalCount++;
      throw refusal;
    }
  }

  /** Returns whether the client ignores its refusals, and so should be disconnected. */
  public boolean isFlooding() {
    return excessRefusalCount > FLOOD_THRESHOLD;
  }
}
