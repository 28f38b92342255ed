package umpire.engine.shard;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Seed;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.store.ShardLease;
import umpire.engine.spi.store.Store;

/**
 * The dependencies of a {@link Shard}. Only its constructor reads them.
 *
 * @param lease present in a cluster, where another node may take the shard over at any time
 * @param router reaches any room, in this shard or another
 * @param random the source of ids and room codes
 * @param seeds the source of match seeds
 * @param botExecutor runs bots' strategies
 * @param minCommitIntervalMs the minimum time between two commits. A longer interval makes fewer,
 *     larger commits, and adds at most that much to a move's latency
 */
public record ShardContext(
    GameCatalog catalog,
    Store store,
    Optional<ShardLease> lease,
    RoomRouter router,
    EventLoop loop,
    RandomGenerator random,
    Supplier<Seed> seeds,
    Executor botExecutor,
    long minCommitIntervalMs,
    EngineMetrics metrics,
    SuspendedMatches suspendedMatches) {}
