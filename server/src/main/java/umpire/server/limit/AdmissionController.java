package umpire.server.limit;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.api.Lists;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;

/**
 * Sheds load when the server is full or falling behind. It refuses newcomers (new guests, rooms and
 * spectators) first, so that running matches continue. Any thread may call it.
 */
public final class AdmissionController {
  private static final Logger LOG = LoggerFactory.getLogger(AdmissionController.class);

  static final long SAMPLE_INTERVAL_MS = 250;

  /** Longer than one long pause, such as a JVM has before it is warm. */
  static final long BEHIND_THRESHOLD_MS = 3_000;

  /** Rooms keep accepting commands while a commit is in flight, so their memory needs a bound. */
  static final long STALL_THRESHOLD_MS = 10_000;

  private static final long HEAP_LIMIT_BYTES = Runtime.getRuntime().maxMemory() * 7 / 10;

  private final Capacity capacity;
  private final LongSupplier connectionCount;
  private final IntSupplier roomCount;
  private final EventLoop clock;
  private final List<QueueDelayMonitor> queueMonitors;
  private final HeapMonitor heapMonitor;
  private final AtomicBoolean refusingNewcomers = new AtomicBoolean();
  private volatile long nextSampleAt;
  private volatile boolean behind;
  private volatile boolean stalled;
  private volatile boolean heapFull;
  private volatile boolean stopping;

  /**
   * Creates a controller that monitors the heap, each of {@code loops}, and the store.
   *
   * @param roomCount supplies the number of rooms in memory
   * @param storeProbe starts a trivial store operation that queues behind the pending commits
   */
  public AdmissionController(
      Capacity capacity,
      LongSupplier connectionCount,
      IntSupplier roomCount,
      Supplier<CompletableFuture<?>> storeProbe,
      List<EventLoop> loops) {
    this.capacity = capacity;
    this.connectionCount = connectionCount;
    this.roomCount = roomCount;
    clock = loops.getFirst();
    heapMonitor = new HeapMonitor(HEAP_LIMIT_BYTES, HeapMonitor::readCurrentJvm, roomCount, clock);
    queueMonitors =
        Lists.plus(
            Lists.map(
                loops,
                loop ->
                    new QueueDelayMonitor(() -> CompletableFuture.runAsync(() -> {}, loop), clock)),
            new QueueDelayMonitor(storeProbe, clock));
  }

  /** Returns why newcomers are refused, or empty if they are admitted. */
  public Optional<String> findOverloadReason() {
    sampleIfDue();
    if (behind) {
      return Optional.of("the server is falling behind");
    }
    return isUsingReservedConnections()
            || heapFull
            || roomCount.getAsInt() >= capacity.getMaxRooms()
        ? Optional.of("the server is full")
        : Optional.empty();
  }

  /** Returns whether only the connections that are reserved for seated players remain. */
  public boolean isUsingReservedConnections() {
    return connectionCount.getAsLong() > capacity.getMaxNewcomerConnections();
  }

  /** Throws {@code UNAVAILABLE} unless there is capacity for a new guest, room or spectator. */
  public void admitNewcomer() {
    Optional<String> overloadReason = findOverloadReason();
    if (refusingNewcomers.getAndSet(overloadReason.isPresent()) != overloadReason.isPresent()) {
      overloadReason.ifPresentOrElse(
          reason -> LOG.warn("refusing newcomers: {}", reason),
          () -> LOG.info("admitting newcomers again"));
    }
    if (overloadReason.isPresent()) {
      throw new Refusal(Refusal.UNAVAILABLE, overloadReason.get() + "; try again soon");
    }
  }

  /** Throws {@code UNAVAILABLE} if an event loop or the store has stalled. */
  public void requireNotStalled() {
    sampleIfDue();
    if (stalled) {
      throw Refusal.unavailable();
    }
  }

  /** Throws {@code RATE_LIMITED} if the heap is full, because a room retains each chat line. */
  void admitChatLine() {
    Refusal.throwUnless(
        !heapFull, Refusal.RATE_LIMITED, "chat is disabled while the server is low on memory");
  }

  public void markStopping() {
    stopping = true;
  }

  public boolean isStopping() {
    return stopping;
  }

  private void sampleIfDue() {
    if (clock.now() >= nextSampleAt) {
      synchronized (this) {
        nextSampleAt = clock.now() + SAMPLE_INTERVAL_MS;
        heapFull = heapMonitor.isFull();
        queueMonitors.forEach(QueueDelayMonitor::startProbe);
        behind =
            queueMonitors.stream()
                .anyMatch(monitor -> monitor.getTimeBehindMs() > BEHIND_THRESHOLD_MS);
        stalled =
            queueMonitors.stream()
                .anyMatch(monitor -> monitor.getPendingProbeAgeMs() > STALL_THRESHOLD_MS);
      }
    }
  }
}
