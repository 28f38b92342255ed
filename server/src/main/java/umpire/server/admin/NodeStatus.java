package umpire.server.admin;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import umpire.engine.protocol.SeatPart;
import umpire.engine.replay.Suspension;
import umpire.engine.room.RoomSummary;
import umpire.server.connection.ConnectionRegistry;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.Capacity;
import umpire.server.limit.LimitLog;
import umpire.server.limit.Quotas;
import umpire.server.room.ShardManager;
import umpire.store.driver.DiskUsage;

/** Reads the current state of this node, for the admin page and the metrics. */
public final class NodeStatus {
  /**
   * A resource with a server-wide limit.
   *
   * @param name the label on the admin page, which also determines the metric's name
   */
  record ResourceGauge(String name, LongSupplier usage, long limit) {}

  /**
   * What only the event loops and the store can tell.
   *
   * @param isCurrent false if one of them did not respond in time, so that its part is from an
   *     earlier sample
   */
  record Sample(List<RoomSummary> rooms, DiskUsage diskUsage, boolean isCurrent) {
    static final Sample EMPTY = new Sample(List.of(), new DiskUsage(0, Optional.empty()), false);
  }

  private static final long SAMPLE_TIMEOUT_MS = 1_000;

  private final LimitLog limitLog;
  private final Supplier<CompletableFuture<DiskUsage>> diskUsageReader;
  private volatile Sample latestSample = Sample.EMPTY;
  private final ShardManager shards;
  private final AdmissionController admission;
  private final List<ResourceGauge> gauges;

  public NodeStatus(
      ShardManager shards,
      ConnectionRegistry connections,
      Quotas quotas,
      Capacity capacity,
      AdmissionController admission,
      LimitLog limitLog,
      Supplier<CompletableFuture<DiskUsage>> diskUsageReader) {
    this.limitLog = limitLog;
    this.diskUsageReader = diskUsageReader;
    this.shards = shards;
    this.admission = admission;
    gauges =
        List.of(
            new ResourceGauge(
                "connections", connections::getConnectionCount, capacity.getMaxConnections()),
            new ResourceGauge(
                "spectators",
                quotas.spectatorsByAddress::getTotalUsage,
                capacity.getMaxSpectators()),
            new ResourceGauge("rooms", shards::getRoomCount, capacity.getMaxRooms()),
            new ResourceGauge(
                "queued bytes",
                quotas.queuedBytesByAddress::getTotalUsage,
                capacity.getMaxQueuedBytes()));
  }

  List<ResourceGauge> getResourceGauges() {
    return gauges;
  }

  /** Returns one for each event loop, or in a cluster the number assigned to this node. */
  int getShardCount() {
    return shards.getShardCount();
  }

  Optional<String> findOverloadReason() {
    return admission.findOverloadReason();
  }

  /** Counts this node's suspended matches, in the order of their game, version and cause. */
  SortedMap<Suspension, Long> countSuspendedMatches() {
    return shards.getSuspendedMatches().countMatches();
  }

  List<LimitLog.Entry> listLimitedAddresses() {
    return limitLog.listEntries();
  }

  /**
   * Blocks for at most {@link #SAMPLE_TIMEOUT_MS}, because an operator needs the status most during
   * a stall.
   */
  Sample takeSample() {
    CompletableFuture<Optional<List<RoomSummary>>> rooms = limitWait(shards.listRooms());
    Optional<DiskUsage> diskUsage = limitWait(diskUsageReader.get()).join();
    latestSample =
        new Sample(
            rooms.join().orElse(latestSample.rooms()),
            diskUsage.orElse(latestSample.diskUsage()),
            rooms.join().isPresent() && diskUsage.isPresent());
    return latestSample;
  }

  private static <T> CompletableFuture<Optional<T>> limitWait(CompletableFuture<T> result) {
    return result
        .thenApply(Optional::of)
        .exceptionally(_ -> Optional.empty())
        .completeOnTimeout(Optional.empty(), SAMPLE_TIMEOUT_MS, TimeUnit.MILLISECONDS);
  }

  /** Counts the distinct guests who are online in a seat of any of {@code rooms}. */
  static long countOnlinePlayers(List<RoomSummary> rooms) {
    return rooms.stream()
        .flatMap(summary -> summary.room().seats().stream())
        .filter(SeatPart::online)
        .flatMap(seat -> seat.player().stream())
        .distinct()
        .count();
  }
}
