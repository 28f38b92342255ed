package umpire.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import umpire.api.Require;
import umpire.cluster.ClusterPlacement;
import umpire.cluster.membership.NodeConfig;

/** The options that make a server one node of a cluster. */
public final class ClusterOptions {
  @Option(
      names = "--cluster",
      paramLabel = "HOST:PORT",
      description =
          "Run as a cluster node, which the others reach at this address. Requires PostgreSQL.")
  Optional<String> address = Optional.empty();

  @Option(
      names = "--cluster-bind",
      paramLabel = "HOST:PORT",
      description =
          "Listen for other nodes here, if --cluster is not a local address, as in a container.")
  Optional<String> bindAddress = Optional.empty();

  @Option(
      names = "--seed-nodes",
      paramLabel = "HOST:PORT",
      split = ",",
      description = "The nodes to join. Use the same list on every node.")
  List<String> seeds = new ArrayList<>();

  @Option(
      names = "--cluster-tls",
      paramLabel = "DIR",
      description =
          "The directory with this node's ca.crt, tls.crt and tls.key. Required unless every"
              + " address is on loopback.")
  Optional<Path> tlsDirectory = Optional.empty();

  /** Returns empty if {@code --cluster} is not set. */
  public Optional<ClusterPlacement> toPlacement() {
    Require.that(
        address.isPresent() || (seeds.isEmpty() && tlsDirectory.isEmpty() && bindAddress.isEmpty()),
        "--seed-nodes, --cluster-bind and --cluster-tls require --cluster HOST:PORT");
    return address.map(
        own -> new ClusterPlacement(new NodeConfig(own, seeds, tlsDirectory, bindAddress)));
  }
}
