package umpire.server.limit;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Limits how much of one resource is held at a time: per key, per IPv6 network, and in total. Any
 * thread may use it.
 */
public final class Quota {
  private final Map<String, Long> usageByKey = new HashMap<>();
  private final long limitPerKey;
  private final long totalLimit;
  private final Consumer<String> refusalListener;
  private long totalUsage;

  Quota(long limitPerKey, long totalLimit) {
    this(limitPerKey, totalLimit, _ -> {});
  }

  /**
   * Creates a quota that calls {@code refusalListener} with the key of each refused acquisition.
   */
  Quota(long limitPerKey, long totalLimit, Consumer<String> refusalListener) {
    this.refusalListener = refusalListener;
    this.limitPerKey = limitPerKey;
    this.totalLimit = totalLimit;
  }

  /**
   * Acquires {@code amount} for {@code key}, which the caller must later release.
   *
   * @return false, having acquired nothing, if that would exceed a limit
   */
  public boolean tryAcquire(String key, long amount) {
    return tryAcquire(key, amount, () -> false);
  }

  /**
   * As {@link #tryAcquire(String, long)}, but exceeds a limit if {@code reclaimer} returns true,
   * which means that another holder is about to release as much.
   */
  public synchronized boolean tryAcquire(String key, long amount, BooleanSupplier reclaimer) {
    if (isWithinLimits(key, amount) || reclaimer.getAsBoolean()) {
      addUsage(key, amount);
      return true;
    }
    refusalListener.accept(key);
    return false;
  }

  public synchronized void release(String key, long amount) {
    addUsage(key, -amount);
  }

  public synchronized long getTotalUsage() {
    return totalUsage;
  }

  private boolean isWithinLimits(String key, long amount) {
    return totalUsage + amount <= totalLimit
        && usageByKey.getOrDefault(key, 0L) + amount <= limitPerKey
        && usageByKey.getOrDefault(ClientAddresses.toNetworkKey(key), 0L) + amount
            <= limitPerKey * ClientAddresses.NETWORK_LIMIT_FACTOR;
  }

  private void addUsage(String key, long amount) {
    totalUsage += amount;
    usageByKey.merge(key, amount, Quota::sumOrRemove);
    String networkKey = ClientAddresses.toNetworkKey(key);
    if (!networkKey.equals(key)) {
      usageByKey.merge(networkKey, amount, Quota::sumOrRemove);
    }
  }

  private static @Nullable Long sumOrRemove(long usage, long amount) {
    return usage + amount == 0 ? null : Long.valueOf(usage + amount);
  }
}
