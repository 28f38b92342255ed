package umpire.cli.cluster;

import java.io.IOException;
import java.util.List;
import umpire.cli.harness.ProcessResult;

/**
 * A network namespace with two links to this one: one between nodes, which can be cut, and one for
 * clients and the database. Their addresses are from the range that is reserved for benchmarks. It
 * needs root and iproute2.
 */
final class IsolatedNetwork implements AutoCloseable {
  static final String OUTER_CLUSTER_HOST = "198.18.0.1";
  static final String INNER_CLUSTER_HOST = "198.18.0.2";
  static final String OUTER_CLIENT_HOST = "198.18.1.1";
  static final String INNER_CLIENT_HOST = "198.18.1.2";

  private final String name = "ump" + ProcessHandle.current().pid();

  IsolatedNetwork() throws IOException {
    runIp("netns add " + name);
    runIp("-n " + name + " link set lo up");
    addLink("n", OUTER_CLUSTER_HOST, INNER_CLUSTER_HOST);
    addLink("c", OUTER_CLIENT_HOST, INNER_CLIENT_HOST);
  }

  /** Returns the words that run a command in the namespace. */
  List<String> getCommandPrefix() {
    return List.of("/usr/sbin/ip", "netns", "exec", name);
  }

  /**
   * Makes each end of the nodes' link send its frames to an address that nobody has, so that no
   * sender gets an error.
   */
  void cutClusterLink() throws IOException {
    String neighbor = "neigh replace %s lladdr 02:00:00:00:00:99 nud permanent dev %s";
    runIp(neighbor.formatted(INNER_CLUSTER_HOST, name + "n"));
    runIp("-n " + name + " " + neighbor.formatted(OUTER_CLUSTER_HOST, "innern"));
  }

  void restoreClusterLink() throws IOException {
    runIp("neigh del " + INNER_CLUSTER_HOST + " dev " + name + "n");
    runIp("-n " + name + " neigh del " + OUTER_CLUSTER_HOST + " dev innern");
  }

  @Override
  public void close() throws IOException {
    runIp("link del " + name + "n");
    runIp("link del " + name + "c");
    runIp("netns del " + name);
  }

  private void addLink(String suffix, String outerHost, String innerHost) throws IOException {
    runIp(
        "link add %s type veth peer name inner%s netns %s".formatted(name + suffix, suffix, name));
    runIp("addr add " + outerHost + "/30 dev " + name + suffix);
    runIp("link set " + name + suffix + " up");
    runIp("-n " + name + " addr add " + innerHost + "/30 dev inner" + suffix);
    runIp("-n " + name + " link set inner" + suffix + " up");
  }

  private static void runIp(String arguments) throws IOException {
    ProcessResult.run(new ProcessBuilder(("/usr/sbin/ip " + arguments).split(" ")))
        .requireSuccess();
  }
}
