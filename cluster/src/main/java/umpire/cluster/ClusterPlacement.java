package umpire.cluster;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.pekko.Done;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.cluster.Cluster;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.cluster.membership.ActorSystems;
import umpire.cluster.membership.MembershipLogger;
import umpire.cluster.membership.NodeConfig;
import umpire.cluster.sharding.ShardRouter;
import umpire.cluster.transport.WireFormat;
import umpire.engine.spi.ShardHost;
import umpire.engine.spi.ShardPlacement;
import umpire.engine.spi.ShardRequest;

/**
 * Makes a server one node of a cluster. Pekko decides which nodes are members, and on which of them
 * each shard runs.
 */
public final class ClusterPlacement implements ShardPlacement {
  private static final Logger LOG = LoggerFactory.getLogger(ClusterPlacement.class);
  private static final long JOIN_TIMEOUT_MINUTES = 2;

  private final NodeConfig node;
  private final ShardRouter router = new ShardRouter();
  private final CompletableFuture<Void> removed = new CompletableFuture<>();
  private volatile @Nullable ActorSystem system;
  private volatile @Nullable String refusalCause;
  private volatile boolean leaving;

  public ClusterPlacement(NodeConfig node) {
    this.node = node;
  }

  @Override
  public void start(ShardHost host) throws IOException {
    ActorSystem started = ActorSystems.create(node, WireFormat.VERSION, host.getDatabaseId());
    system = started;
    detectRemoval(started);
    router.start(started, host);
    MembershipLogger.start(started);
    LOG.info(
        "joining the seed nodes {}: a majority must be running, and at a cold start the first",
        node.seeds());
    Cluster.get(started).registerOnMemberUp(router::connect);
    ActorSystems.joinSeeds(started, node, host, cause -> refusalCause = cause);
    awaitJoin();
  }

  @Override
  public void send(String targetId, ShardRequest request) {
    router.send(targetId, request);
  }

  /** Blocks until the cluster has removed this node. Only a new process can join again. */
  public void awaitRemoval() {
    removed.join();
  }

  /** Tells this node's clients to reconnect, and hands its shards over to the other nodes. */
  @Override
  public void close() {
    leaving = true;
    router.close();
    if (system != null && !removed.isDone()) {
      CoordinatedShutdown.get(system)
          .runAll(CoordinatedShutdown.clusterLeavingReason())
          .toCompletableFuture()
          .join();
    }
  }

  private void detectRemoval(ActorSystem started) {
    // The first phase, as the last may hang on a connection to a node that has removed this one.
    CoordinatedShutdown.get(started)
        .addTask(
            CoordinatedShutdown.PhaseBeforeServiceUnbind(),
            "detect-removal",
            () -> {
              if (!leaving) {
                removed.complete(null);
              }
              return CompletableFuture.completedFuture(Done.done());
            });
  }

  private void awaitJoin() throws IOException {
    CompletableFuture<Void> connected = router.whenConnected();
    // Without a timeout, a first seed that cannot reach the others would wait forever in a cluster
    // of its own.
    CompletableFuture.anyOf(connected, removed)
        .completeOnTimeout(null, JOIN_TIMEOUT_MINUTES, TimeUnit.MINUTES)
        .join();
    if (refusalCause != null) {
      throw new IOException("the cluster refused this node: " + refusalCause);
    } else if (removed.isDone()) {
      throw new IOException(
          "the cluster refused or removed this node while it was joining; JAVA_OPTS="
              + "-Dpekko.loglevel=WARNING on the other nodes shows the cause");
    } else if (!connected.isDone()) {
      throw new IOException(
          "this node could not join "
              + node.seeds()
              + "; check that they are running, and that either none has --cluster-tls or all have"
              + " certificates from one authority");
    }
  }
}
