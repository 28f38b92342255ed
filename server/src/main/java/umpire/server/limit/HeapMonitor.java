package umpire.server.limit;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import umpire.engine.spi.EventLoop;

/**
 * Estimates whether the heap is nearly full, which counts alone cannot show because rooms differ
 * greatly in size. It reads the usage after the last collection, and never requests one.
 *
 * <p>A server that refuses newcomers allocates little, so the old generation may not be collected
 * again, and a high reading may describe objects that are now garbage. A reading is therefore
 * scaled down as rooms are unloaded, and it expires.
 */
final class HeapMonitor {
  /** Newcomers are admitted after this time, and their allocations cause the next collection. */
  static final long MAX_READING_AGE_MS = 5 * 60_000;

  /**
   * The usage of the heap's pools, each after its own last collection.
   *
   * @param oldGenerationBytes the part of {@code totalBytes} that young collections do not change
   */
  record Reading(long totalBytes, long oldGenerationBytes) {}

  private static final List<MemoryPoolMXBean> HEAP_POOLS =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .toList();

  private final long limitBytes;
  private final Supplier<Reading> readingSupplier;
  private final IntSupplier roomCount;
  private final EventLoop clock;
  private long oldGenerationBytes = -1;
  private long readingExpiresAt;
  private int roomCountAtReading;

  HeapMonitor(
      long limitBytes, Supplier<Reading> readingSupplier, IntSupplier roomCount, EventLoop clock) {
    this.limitBytes = limitBytes;
    this.readingSupplier = readingSupplier;
    this.roomCount = roomCount;
    this.clock = clock;
  }

  static Reading readCurrentJvm() {
    long totalBytes = 0;
    long oldGenerationBytes = 0;
    for (MemoryPoolMXBean pool : HEAP_POOLS) {
      MemoryUsage usage = pool.getCollectionUsage();
      long usedBytes = usage == null ? 0 : usage.getUsed();
      totalBytes += usedBytes;
      // Pool names differ by collector, but eden and survivor pools support no usage threshold.
      oldGenerationBytes += pool.isUsageThresholdSupported() ? usedBytes : 0;
    }
    return new Reading(totalBytes, oldGenerationBytes);
  }

  /** Returns whether the estimated live bytes exceed the limit. Calls must not overlap. */
  boolean isFull() {
    Reading reading = readingSupplier.get();
    int currentRoomCount = roomCount.getAsInt();
    if (reading.oldGenerationBytes() != oldGenerationBytes) {
      oldGenerationBytes = reading.oldGenerationBytes();
      readingExpiresAt = clock.now() + MAX_READING_AGE_MS;
      roomCountAtReading = currentRoomCount;
    }
    long estimatedLiveBytes =
        currentRoomCount < roomCountAtReading
            ? reading.totalBytes() * currentRoomCount / roomCountAtReading
            : reading.totalBytes();
    return estimatedLiveBytes > limitBytes && clock.now() < readingExpiresAt;
  }
}
