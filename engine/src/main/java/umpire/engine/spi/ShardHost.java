package umpire.engine.spi;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Runs shards on this node for a {@link ShardPlacement}. Any thread may call its methods. */
public interface ShardHost {
  /** Returns the event loops on which shards can run. */
  List<EventLoop> getEventLoops();

  /** Returns an id that distinguishes the database from any other but a physical copy of it. */
  String getDatabaseId();

  /** Stores {@code value} under {@code name}, in place of any earlier one. */
  CompletableFuture<?> writeNonce(String name, String value);

  CompletableFuture<Optional<String>> findNonce(String name);

  /**
   * Takes a shard's lease, starts the shard on {@code loop}, and loads its live rooms.
   *
   * @param ownsRoom tests whether a room id belongs to the shard
   * @param onLeaseLost is called on {@code loop} if another node is found to have taken the lease
   */
  CompletableFuture<ShardHandle> acquireShard(
      int shardIndex,
      EventLoop loop,
      Predicate<String> ownsRoom,
      Consumer<ShardHandle> onLeaseLost);

  /** {@linkplain ShardHandle#drain Drains} {@code shard} and removes it from this node. */
  CompletableFuture<Void> releaseShard(ShardHandle shard);
}
