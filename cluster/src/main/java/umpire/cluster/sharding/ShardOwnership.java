package umpire.cluster.sharding;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.cluster.transport.Packet;
import umpire.cluster.transport.ShardClient;
import umpire.cluster.transport.ShardEndpoint;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.ShardHandle;
import umpire.engine.spi.ShardHost;

/**
 * Runs one shard on this node, and accepts the connections to it. It first takes the shard's lease,
 * which fences any node that still considers itself the owner. It is confined to its event loop.
 */
final class ShardOwnership {
  private static final Logger LOG = LoggerFactory.getLogger(ShardOwnership.class);
  private static final long RETRY_DELAY_MS = 1_000;

  /**
   * A node that loses a lease has almost always been removed from the cluster, and stops well
   * within this delay. If it is still running, it is the shard's rightful owner.
   */
  private static final long REACQUIRE_DELAY_MS = 30_000;

  private final int shardIndex;
  private final EventLoop loop;
  private final ShardHost host;
  private final ShardClient localClient;
  private final Map<Long, ShardEndpoint> endpointsByConnectionId = new HashMap<>();
  private @Nullable ShardHandle shard;
  private Runnable detachLocalClient = () -> {};
  private boolean stopped;

  /** {@code localClient} is this node's client of the shard. */
  ShardOwnership(int shardIndex, EventLoop loop, ShardHost host, ShardClient localClient) {
    this.localClient = localClient;
    this.shardIndex = shardIndex;
    this.loop = loop;
    this.host = host;
  }

  /** Acquires the shard, and retries until that succeeds or {@link #stop} is called. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callback handles both outcomes.
  void start() {
    if (stopped) {
      return;
    }
    host.acquireShard(
            shardIndex, loop, room -> Shards.getShardIndex(room) == shardIndex, this::onLeaseLost)
        .whenCompleteAsync(
            (acquired, failure) -> {
              shard = acquired;
              if (failure != null) {
                loop.schedule(RETRY_DELAY_MS, this::start);
              } else if (stopped) {
                releaseShard();
              } else {
                detachLocalClient = localClient.attachLocalShard(acquired);
              }
            },
            loop);
  }

  /**
   * Passes {@code packet} to its connection. A connection that is unknown, or is opened while the
   * shard is not running, is closed.
   *
   * @param replySender sends a packet to the node from which {@code packet} came
   */
  void receive(Packet packet, Consumer<Packet> replySender) {
    long connectionId = packet.connectionId();
    if (shard != null && packet.isFirst()) {
      endpointsByConnectionId.put(
          connectionId,
          new ShardEndpoint(
              packet,
              shard,
              loop,
              replySender,
              () -> endpointsByConnectionId.remove(connectionId)));
    }
    ShardEndpoint endpoint = endpointsByConnectionId.get(connectionId);
    if (endpoint != null) {
      endpoint.receive(packet);
    } else if (!packet.isClose()) {
      replySender.accept(Packet.createClose(shardIndex, connectionId));
    }
  }

  void stop() {
    stopped = true;
    releaseShard();
  }

  private void onLeaseLost(ShardHandle fencedShard) {
    if (fencedShard.equals(shard)) {
      LOG.warn("another node has taken the lease of shard {}", shardIndex);
      releaseShard();
      loop.schedule(REACQUIRE_DELAY_MS, this::start);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Draining cannot fail.
  private void releaseShard() {
    if (shard != null) {
      List<ShardEndpoint> endpoints = List.copyOf(endpointsByConnectionId.values());
      host.releaseShard(shard)
          .thenRun(detachLocalClient)
          .thenRunAsync(() -> endpoints.forEach(ShardEndpoint::close), loop);
      shard = null;
    }
  }
}
