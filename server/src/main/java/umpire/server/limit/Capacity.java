package umpire.server.limit;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * The server-wide limits that follow from the resources of the process.
 *
 * @param maxOpenFiles the process's limit on file descriptors
 */
public record Capacity(long maxHeapBytes, long maxOpenFiles) {
  private static final long HEAP_BYTES_PER_CONNECTION = 16 * 1024;

  /** File descriptors for the store, the jars and the admin port. */
  private static final long RESERVED_FILES = 128;

  public static Capacity ofCurrentJvm() {
    return new Capacity(
        Runtime.getRuntime().maxMemory(),
        ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            ? unix.getMaxFileDescriptorCount()
            : Long.MAX_VALUE);
  }

  public long getMaxConnections() {
    return Math.min(
        maxHeapBytes / HEAP_BYTES_PER_CONNECTION,
        Math.max(maxOpenFiles - RESERVED_FILES, maxOpenFiles / 2));
  }

  /**
   * Returns the count from which idle connections are closed. It leaves time for that before
   * newcomers are refused.
   */
  public long getReclaimThreshold() {
    return getMaxConnections() * 7 / 8;
  }

  /** Returns the count above which connections are reserved for seated players. */
  public long getMaxNewcomerConnections() {
    return getMaxConnections() * 15 / 16;
  }

  public long getMaxSpectators() {
    return Math.min(maxHeapBytes / HEAP_BYTES_PER_CONNECTION * 3 / 4, getMaxNewcomerConnections());
  }

  public long getMaxSpectatorsPerRoom() {
    return Math.min(maxHeapBytes / HEAP_BYTES_PER_CONNECTION * 5 / 8, getMaxSpectators());
  }

  public long getMaxRooms() {
    return maxHeapBytes / HEAP_BYTES_PER_CONNECTION * 3 / 4;
  }

  /** Queued bytes are in direct memory, whose default limit equals the heap's. */
  public long getMaxQueuedBytes() {
    return maxHeapBytes / 4;
  }
}
