package umpire.cluster.sharding;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import umpire.engine.journal.RoomWrite;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Seed;
import umpire.engine.shard.Shard;
import umpire.engine.shard.ShardContext;
import umpire.engine.shard.SuspendedMatches;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardHandle;
import umpire.engine.spi.ShardHost;
import umpire.engine.spi.store.ShardLease;
import umpire.games.arenaduel.ArenaDuel;
import umpire.testkit.fake.MemoryStore;

/** Runs real shards on a memory store. Only the lease that was acquired last can commit. */
final class FakeShardHost implements ShardHost {
  private final EventLoop loop;
  private final MemoryStore store;
  private final RoomRouter router;
  private final Random random = new Random(0);
  private int currentTerm;

  FakeShardHost(EventLoop loop, MemoryStore store, RoomRouter router) {
    this.loop = loop;
    this.store = store;
    this.router = router;
  }

  /** Invalidates the current lease without starting another shard. */
  void revokeLease() {
    currentTerm++;
  }

  @Override
  public String getDatabaseId() {
    return "memory";
  }

  @Override
  public CompletableFuture<?> writeNonce(String name, String value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<Optional<String>> findNonce(String name) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<EventLoop> getEventLoops() {
    return List.of(loop);
  }

  @Override
  public CompletableFuture<ShardHandle> acquireShard(
      int shardIndex,
      EventLoop shardLoop,
      Predicate<String> ownsRoom,
      Consumer<ShardHandle> onLeaseLost) {
    var lease = new FakeLease();
    var shard =
        new Shard(
            new ShardContext(
                new GameCatalog(List.of(new ArenaDuel())),
                store,
                Optional.of(lease),
                router,
                shardLoop,
                random,
                () -> Seed.generate(random),
                shardLoop,
                0,
                EngineMetrics.NONE,
                new SuspendedMatches(loop)));
    lease.onLost(() -> shardLoop.execute(() -> onLeaseLost.accept(shard)));
    store.rooms().listLiveRooms().join().stream().filter(ownsRoom).forEach(shard::recoverRoom);
    return CompletableFuture.completedFuture(shard);
  }

  @Override
  public CompletableFuture<Void> releaseShard(ShardHandle shard) {
    return shard.drain();
  }

  private final class FakeLease implements ShardLease {
    private final int term = ++currentTerm;
    private Runnable lostCallback;

    @Override
    public CompletableFuture<Set<String>> commit(List<RoomWrite> writes) {
      if (term == currentTerm) {
        return store.rooms().commit(writes);
      }
      lostCallback.run();
      return CompletableFuture.failedFuture(new IllegalStateException("the lease was lost"));
    }

    @Override
    public void onLost(Runnable action) {
      lostCallback = action;
    }
  }
}
