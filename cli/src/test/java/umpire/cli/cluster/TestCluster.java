package umpire.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import umpire.api.Lists;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.cli.harness.Waits;
import umpire.store.Postgres;
import umpire.store.postgres.PartitionProxy;
import umpire.testkit.network.TestClient;

/** A cluster of three processes on loopback, with mutual TLS and a new PostgreSQL database. */
final class TestCluster implements AutoCloseable {
  static final List<Integer> NODE_INDEXES = List.of(0, 1, 2);

  /** The node that runs in the {@link IsolatedNetwork}, if there is one. */
  static final int ISOLATED_NODE = 2;

  private static final int SHARD_COUNT = 32;

  private static final String ADMIN_TOKEN = "t".repeat(32);

  private volatile List<String> gameOptions = List.of();
  private final Path directory;
  private final String databaseUrl = Postgres.createDatabase();
  private final Connection connection = DriverManager.getConnection(databaseUrl);

  /** One for each node's peers, one for each node's clients, and one for {@link #runExtraNode}. */
  private final List<Integer> clusterPorts = findFreePorts(2 * NODE_INDEXES.size() + 1);

  private final IsolatedNetwork network;

  private final PartitionProxy databaseForwarder;
  private final Queue<String> problems = new ConcurrentLinkedQueue<>();
  private final Map<Integer, ServerProcess> runningNodes = new ConcurrentSkipListMap<>();
  private final Map<Integer, TestClient> adminClients = new ConcurrentHashMap<>();

  TestCluster(Path directory) throws IOException, SQLException {
    this(directory, null);
  }

  /** With a null {@code network}, every node is on loopback. */
  TestCluster(Path directory, IsolatedNetwork network) throws IOException, SQLException {
    this.directory = directory;
    this.network = network;
    databaseForwarder =
        network == null
            ? null
            : new PartitionProxy(
                InetAddress.ofLiteral(IsolatedNetwork.OUTER_CLIENT_HOST), getDatabasePort());
    createCertificates(directory);
  }

  /** Creates an authority in {@code directory}, and a subdirectory for each node index. */
  static void createCertificates(Path directory) throws IOException {
    ProcessResult.run(
            new ProcessBuilder("../deploy/make-certificates", directory.toString(), "0", "1", "2"))
        .requireSuccess();
  }

  /** Sets further options for the nodes that start from now on. */
  void setGameOptions(String... options) {
    gameOptions = List.of(options);
  }

  /** Starts every node. Node 0 forms the cluster, and so is the oldest. */
  void startAllNodes() {
    CompletableFuture.allOf(
            NODE_INDEXES.stream()
                .map(node ->
                    CompletableFuture.runAsync(() -> launchNode(node), Thread::startVirtualThread))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    awaitRebalance();
  }

  void startNode(int node) {
    launchNode(node);
    awaitRebalance();
  }

  ServerProcess getNode(int node) {
    return runningNodes.get(node);
  }

  /** Removes a node from {@link #listUrls}. The caller must end its process. */
  ServerProcess detachNode(int node) {
    return runningNodes.remove(node);
  }

  List<URI> listUrls() {
    return runningNodes.values().stream().map(ServerProcess::getUrl).toList();
  }

  /** Returns the HOST:PORT at which the other nodes reach {@code node}. */
  String getAddress(int node) {
    if (network == null) {
      return "127.0.0.1:" + clusterPorts.get(node);
    }
    return (node == ISOLATED_NODE
            ? IsolatedNetwork.INNER_CLUSTER_HOST
            : IsolatedNetwork.OUTER_CLUSTER_HOST)
        + ":"
        + clusterPorts.get(node);
  }

  Path getTlsDirectory(int node) {
    return directory.resolve(String.valueOf(node));
  }

  String getDatabaseUrl() {
    return databaseUrl;
  }

  /** Returns the warnings and errors that any node has logged since {@link #clearProblems}. */
  List<String> listProblems() {
    return List.copyOf(problems);
  }

  void clearProblems() {
    problems.clear();
  }

  /** Runs a fourth node with a valid certificate, until it exits. */
  ProcessResult runExtraNode(String nodeDatabaseUrl, String... jvmOptions) throws IOException {
    List<String> arguments =
        List.of(
            "serve",
            "--port=0",
            "--db=" + nodeDatabaseUrl,
            "--cluster=127.0.0.1:" + clusterPorts.getLast(),
            "--seed-nodes=" + getAddress(0),
            "--cluster-tls=" + getTlsDirectory(1));
    return ProcessResult.run(UmpireJar.createCommand(directory, List.of(jvmOptions), arguments));
  }

  String runAudit() throws IOException {
    return UmpireJar.run(directory, "audit", "--raw", "--db", databaseUrl).output();
  }

  /** Runs a query that has one parameter and returns one number. */
  long queryNumber(String sql, String parameter) {
    try (var statement = connection.prepareStatement(sql)) {
      statement.setString(1, parameter);
      var rows = statement.executeQuery();
      assertThat(rows.next()).as(sql).isTrue();
      return rows.getLong(1);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() throws SQLException, IOException {
    runningNodes.values().forEach(ServerProcess::close);
    connection.close();
    if (databaseForwarder != null) {
      databaseForwarder.close();
    }
  }

  private int getDatabasePort() {
    return URI.create(databaseUrl.substring("jdbc:".length())).getPort();
  }

  private void launchNode(int node) {
    try {
      boolean isIsolated = network != null && node == ISOLATED_NODE;
      Stream<String> nodeOptions =
          Stream.of(
              "--db="
                  + (isIsolated
                      ? databaseUrl.replace(
                          "127.0.0.1:" + getDatabasePort(),
                          IsolatedNetwork.OUTER_CLIENT_HOST + ":" + databaseForwarder.getPort())
                      : databaseUrl),
              "--host=" + (isIsolated ? IsolatedNetwork.INNER_CLIENT_HOST : "127.0.0.1"),
              "--admin-host=" + (isIsolated ? IsolatedNetwork.INNER_CLIENT_HOST : "127.0.0.1"),
              "--admin-token=" + ADMIN_TOKEN,
              "--port=" + clusterPorts.get(NODE_INDEXES.size() + node),
              "--cluster=" + getAddress(node),
              "--seed-nodes=" + String.join(",", Lists.map(NODE_INDEXES, this::getAddress)),
              "--cluster-tls=" + getTlsDirectory(node),
              "--admin-port=0",
              "--relay",
              "--rate-scale=1000000");
      ServerProcess process =
          ServerProcess.start(
              isIsolated ? network.getCommandPrefix() : List.of(),
              directory,
              Stream.concat(nodeOptions, gameOptions.stream()).toArray(String[]::new));
      runningNodes.put(node, process);
      adminClients.put(
          node, process.createAdminClient().withHeader("Authorization", "Bearer " + ADMIN_TOKEN));
      process.collectProblems(problems);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Until the shards are balanced, they are still moving and their players are reconnecting. */
  private void awaitRebalance() {
    Waits.waitUntil(
        () -> "an even distribution of shards: " + countShardsPerNode(),
        Waits.TIMEOUT,
        Duration.ofMillis(250),
        () -> {
          LongSummaryStatistics counts = countShardsPerNode();
          return counts.getSum() == SHARD_COUNT
              && counts.getMin() >= SHARD_COUNT / NODE_INDEXES.size();
        });
  }

  private LongSummaryStatistics countShardsPerNode() {
    return runningNodes.keySet().stream()
        .mapToLong(node -> (long) adminClients.get(node).getMetric("umpire_halls"))
        .summaryStatistics();
  }

  /**
   * Seeds and proxies need the ports in advance. These are below the ephemeral range, so the system
   * does not assign one to another socket while its node is down.
   */
  private static List<Integer> findFreePorts(int count) {
    return ThreadLocalRandom.current()
        .ints(1_000, 20_000, 30_000)
        .distinct()
        .filter(TestCluster::isPortFree)
        .limit(count)
        .boxed()
        .toList();
  }

  private static boolean isPortFree(int port) {
    try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
