package umpire.server.room;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import umpire.api.Lists;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Seed;
import umpire.engine.monitor.BotPool;
import umpire.engine.room.RoomSummary;
import umpire.engine.shard.Shard;
import umpire.engine.shard.ShardContext;
import umpire.engine.shard.SuspendedMatches;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardHandle;
import umpire.engine.spi.ShardHost;
import umpire.engine.spi.ShardPlacement;
import umpire.engine.spi.ShardRequest;
import umpire.engine.spi.store.ShardLease;
import umpire.store.SqlStore;

/**
 * Runs this node's shards, and routes each request to the shard of its room. Without a cluster,
 * each event loop has one permanent shard.
 */
public final class ShardManager implements RoomRouter, ShardHost, AutoCloseable {
  private static final long DRAIN_TIMEOUT_MS = 3_000;
  private static final long CHECKPOINT_INTERVAL_MS = 1_000;

  /** The node's periodic checkpoints in each interval. They cost the same at any load. */
  private static final int CHECKPOINTS_PER_INTERVAL = 32;

  private final List<Shard> shards = new CopyOnWriteArrayList<>();
  private final SecureRandom random = new SecureRandom();
  private final GameCatalog catalog;
  private final SqlStore store;
  private final List<EventLoop> loops;
  private final long minCommitIntervalMs;
  private final EngineMetrics metrics;
  private final Optional<ShardPlacement> cluster;
  private final SuspendedMatches suspendedMatches;

  private final BotPool botExecutor;
  private volatile boolean closed;

  /**
   * Takes the whole {@code store}, because it acquires leases and passes the store to the engine.
   */
  public ShardManager(
      GameCatalog catalog,
      SqlStore store,
      List<EventLoop> loops,
      long minCommitIntervalMs,
      EngineMetrics metrics,
      Optional<ShardPlacement> cluster) {
    this.catalog = catalog;
    this.store = store;
    this.loops = loops;
    this.minCommitIntervalMs = minCommitIntervalMs;
    this.metrics = metrics;
    this.cluster = cluster;
    suspendedMatches = new SuspendedMatches(loops.getFirst());

    botExecutor = new BotPool(loops.size());
  }

  /** Starts the shards, and blocks until every room is reachable. */
  @SuppressWarnings(
      "FutureReturnValueIgnored") // After a failure, an upgrade check is only more cautious.
  public void start() throws IOException {
    CompletableFuture.supplyAsync(catalog::computeFingerprints)
        .thenCompose(store::recordRunningCode);
    scheduleCheckpoints();
    if (cluster.isPresent()) {
      cluster.get().start(this);
    } else {
      startWithoutRecovery();
      for (String roomId : store.rooms().listLiveRooms().join()) {
        getLocalShard(roomId).recoverRoom(roomId);
      }
      shards.forEach(
          shard -> shard.reportIdleSuspensions(roomId -> getLocalShard(roomId).equals(shard)));
    }
  }

  /** Starts a single server's shards, which then load a room only when it gets a request. */
  public void startWithoutRecovery() {
    loops.forEach(loop -> shards.add(createShard(loop, Optional.empty())));
  }

  @Override
  public void send(String targetId, ShardRequest request) {
    if (!closed) {
      (cluster.isPresent() ? cluster.get() : getLocalShard(targetId)).send(targetId, request);
    }
  }

  @Override
  public String getDatabaseId() {
    return store.getDatabaseId().join();
  }

  @Override
  public CompletableFuture<?> writeNonce(String name, String value) {
    return store.writeNonce(name, value);
  }

  @Override
  public CompletableFuture<Optional<String>> findNonce(String name) {
    return store.findNonce(name);
  }

  @Override
  public List<EventLoop> getEventLoops() {
    return loops;
  }

  @Override
  public CompletableFuture<ShardHandle> acquireShard(
      int shardIndex,
      EventLoop loop,
      Predicate<String> ownsRoom,
      Consumer<ShardHandle> onLeaseLost) {
    // The previous holder can add live rooms until the lease is acquired, so they are listed after.
    return store
        .acquireLease(shardIndex)
        .thenCompose(lease ->
            store
                .rooms()
                .listLiveRooms()
                .thenApply(liveRoomIds -> {
                  Shard shard = createShard(loop, Optional.of(lease));
                  lease.onLost(() -> loop.execute(() -> onLeaseLost.accept(shard)));
                  liveRoomIds.stream().filter(ownsRoom).forEach(shard::recoverRoom);
                  shard.reportIdleSuspensions(ownsRoom);
                  shards.add(shard);
                  return shard;
                }));
  }

  @Override
  public CompletableFuture<Void> releaseShard(ShardHandle shard) {
    shards.remove(shard);
    return shard.drain();
  }

  public SuspendedMatches getSuspendedMatches() {
    return suspendedMatches;
  }

  public int getShardCount() {
    return shards.size();
  }

  /** Returns the number of rooms in this node's memory. */
  public int getRoomCount() {
    return shards.stream().mapToInt(Shard::getRoomCount).sum();
  }

  /** Lists the rooms in this node's memory. */
  public CompletableFuture<List<RoomSummary>> listRooms() {
    var roomsByShard = Lists.map(shards, Shard::listRooms);
    return CompletableFuture.allOf(roomsByShard.toArray(CompletableFuture<?>[]::new))
        .thenApply(_ -> roomsByShard.stream().flatMap(rooms -> rooms.join().stream()).toList());
  }

  /**
   * Discards all later requests, so that the sockets that close next do not mark their players as
   * absent. Waits up to {@link #DRAIN_TIMEOUT_MS} for the commits in flight and their replies.
   */
  @Override
  public void close() {
    closed = true;
    cluster.ifPresent(ShardPlacement::close);
    CompletableFuture.allOf(shards.stream().map(Shard::drain).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, DRAIN_TIMEOUT_MS, TimeUnit.MILLISECONDS)
        .join();
    botExecutor.close();
  }

  private void scheduleCheckpoints() {
    loops
        .getFirst()
        .schedule(
            CHECKPOINT_INTERVAL_MS,
            () -> {
              shards.forEach(shard ->
                  shard.checkpointMatches(
                      Math.ceilDiv(CHECKPOINTS_PER_INTERVAL, Math.max(1, shards.size()))));
              if (!closed) {
                scheduleCheckpoints();
              }
            });
  }

  private Shard createShard(EventLoop loop, Optional<ShardLease> lease) {
    return new Shard(
        new ShardContext(
            catalog,
            store,
            lease,
            this,
            loop,
            random,
            () -> Seed.generate(random),
            botExecutor,
            minCommitIntervalMs,
            metrics,
            suspendedMatches));
  }

  private Shard getLocalShard(String targetId) {
    return shards.get(Math.floorMod(targetId.hashCode(), shards.size()));
  }
}
