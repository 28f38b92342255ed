package umpire.cluster.membership;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.AddressFromURIString;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.event.Logging;
import org.apache.pekko.remote.RemoteTransportException;
import umpire.api.Lists;
import umpire.engine.spi.ShardHost;

/** Creates a node's actor system, and joins it to the cluster. */
public final class ActorSystems {
  private static final String SYSTEM_NAME = "umpire";

  private ActorSystems() {}

  /**
   * Starts an actor system that listens on the address of {@code node}, but has not yet joined.
   *
   * @throws IOException if the address cannot be bound
   */
  public static ActorSystem create(NodeConfig node, int wireVersion, String databaseId)
      throws IOException {
    ClassLoader classLoader = ActorSystems.class.getClassLoader();
    Config config =
        ConfigFactory.defaultOverrides()
            .withFallback(toPekkoConfig(node))
            .withFallback(JoinChecker.createConfig(node.address(), wireVersion, databaseId))
            .withFallback(ConfigFactory.parseResources(classLoader, "umpire/cluster/pekko.conf"))
            .withFallback(ConfigFactory.defaultReferenceUnresolved(classLoader))
            .resolve();
    try {
      return ActorSystem.create(SYSTEM_NAME, config, classLoader);
    } catch (RemoteTransportException e) {
      throw new IOException(
          "cannot listen for other nodes on "
              + node.bindAddress().orElse(node.address())
              + ": the port must be free, and the host must be this machine's; if it is not, add"
              + " --cluster-bind",
          e);
    }
  }

  /**
   * Begins to join the seeds of {@code node}. If this node is incompatible with the cluster, {@code
   * onRefusal} receives the cause, and then {@code system} shuts down.
   */
  public static void joinSeeds(
      ActorSystem system, NodeConfig node, ShardHost host, Consumer<String> onRefusal) {
    Runnable unregister =
        JoinChecker.registerNode(
            node.address(),
            host,
            cause -> {
              // Pekko would log the refusal again, with the advice to disable the check.
              system.eventStream().setLogLevel(Logging.levelFor("off").get().asInt());
              onRefusal.accept(cause);
            });
    system.registerOnTermination(unregister);
    Cluster.get(system)
        .joinSeedNodes(
            Lists.map(
                node.seeds(),
                seed -> AddressFromURIString.parse("pekko://" + SYSTEM_NAME + "@" + seed)));
  }

  private static Config toPekkoConfig(NodeConfig node) {
    return ConfigFactory.parseMap(
        Map.of(
            "pekko.remote.artery.canonical.hostname",
            node.getHost(),
            "pekko.remote.artery.canonical.port",
            node.getPort(),
            "pekko.remote.artery.bind.hostname",
            node.getBindAddress().getHost(),
            "pekko.remote.artery.bind.port",
            node.getBindAddress().getPort(),
            "pekko.remote.artery.transport",
            node.tlsDirectory().isPresent() ? "tls-tcp" : "tcp",
            "pekko.remote.artery.ssl.rotating-keys-engine.secret-mount-point",
            node.tlsDirectory().map(Path::toString).orElse(""),
            // Prevents a first seed that is partitioned from the others from forming a second
            // cluster.
            "pekko.cluster.min-nr-of-members",
            node.seeds().size() / 2 + 1,
            // After this timeout the first seed forms a cluster. The other nodes only retry.
            "pekko.cluster.seed-node-timeout",
            node.isFirstSeed() ? "45s" : "1s"));
  }
}
