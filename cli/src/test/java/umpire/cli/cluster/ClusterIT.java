package umpire.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.cli.cluster.TestCluster.NODE_INDEXES;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Lists;
import umpire.cli.deploy.PotJars;
import umpire.cli.deploy.PotJars.Release;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.Waits;
import umpire.cli.workload.GameWorkload;
import umpire.cluster.transport.WireFormat;
import umpire.server.protocol.GuestProtocol;
import umpire.server.protocol.HttpProtocol;
import umpire.server.protocol.ProtocolTestBase;
import umpire.server.protocol.SocketProtocol;
import umpire.store.Postgres;
import umpire.testkit.network.TestClient;

/** Three real nodes on one real PostgreSQL. */
@Timeout(value = 45, unit = TimeUnit.MINUTES)
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class ClusterIT {
  private static TestCluster cluster;
  private static PotJars jars;

  @BeforeAll
  static void startCluster(@TempDir Path directory) throws IOException, SQLException {
    cluster = new TestCluster(directory);
    jars = new PotJars(directory);
    cluster.setGameOptions(jars.formatOption(Release.ORIGINAL));
    cluster.startAllNodes();
  }

  @AfterAll
  static void stopCluster() throws SQLException, IOException {
    cluster.close();
  }

  @BeforeEach
  void distributePlayersOverNodes() {
    ProtocolTestBase.servers = cluster.listUrls();
  }

  @Nested
  class OverHttp extends HttpProtocol {}

  @Nested
  class OverSockets extends SocketProtocol {}

  @Nested
  class ForGuests extends GuestProtocol {}

  @Test
  void onlyACertificateFromTheClustersAuthorityIsAccepted(@TempDir Path foreignAuthority)
      throws IOException {
    TestCluster.createCertificates(foreignAuthority);
    Path foreign = foreignAuthority.resolve("1");
    Path own = cluster.getTlsDirectory(1);

    assertThat(runTlsHandshake()).contains("alert");
    assertThat(runTlsHandshake("-cert", foreign + "/tls.crt", "-key", foreign + "/tls.key"))
        .contains("alert");
    assertThat(runTlsHandshake("-cert", own + "/tls.crt", "-key", own + "/tls.key"))
        .contains("Session Ticket");
  }

  /** Of a pause of 2 s, at most 1.25 s count, on whichever node a room is. */
  @Test
  void aPausedNodeFreezesTheClocksOfItsPlayersRooms() throws IOException {
    TestClient ada = cluster.getNode(1).createClient().createGuest("Ada");
    TestClient bo = ada.createGuest("Bo");
    String options = "{'countdownMs':0,'roundMs':60000}";
    List<String> rooms =
        Stream.generate(() -> ada.createRoom("arena-duel", options)).limit(6).toList();
    rooms.forEach(room -> bo.sendCommand(room, "'type':'join'").requireSuccess());
    Function<String, Long> readTimeLeftMs =
        room -> Long.parseLong(ada.getRoom(room).getField("/match/timeLeftMs"));

    Instant startTime = Instant.now();
    List<Long> timesLeftMs = Lists.map(rooms, readTimeLeftMs::apply);
    cluster.getNode(1).sendSignal("STOP");
    try {
      Waits.sleepMs(2_000);
    } finally {
      cluster.getNode(1).sendSignal("CONT");
    }

    for (int index = 0; index < rooms.size(); index++) {
      long chargedMs = timesLeftMs.get(index) - readTimeLeftMs.apply(rooms.get(index));
      long elapsedMs = Duration.between(startTime, Instant.now()).toMillis();
      assertThat(elapsedMs - chargedMs).isGreaterThanOrEqualTo(700);
    }
    rooms.forEach(room -> bo.sendCommand(room, "'type':'leave'").requireSuccess());
    rooms.forEach(room -> ada.sendCommand(room, "'type':'leave'").requireSuccess());
  }

  @Test
  void aNodeWithAnotherDatabaseIsRefused() throws IOException {
    assertJoinRefused(
        "it uses a different database; --db must name the same", Postgres.createDatabase());
  }

  @Test
  void aNodeWithAnotherWireVersionIsRefused() throws IOException {
    int otherVersion = WireFormat.VERSION + 1;

    assertJoinRefused(
        "its wire version is %d, but the cluster's is %d;"
            .formatted(otherVersion, WireFormat.VERSION),
        cluster.getDatabaseUrl(),
        "-Dumpire.wire-version=" + otherVersion);
  }

  /** Runs last, because its short form, which only kills a node, leaves that node stopped. */
  @Nested
  @Order(Integer.MAX_VALUE)
  class UnderLoad {
    @Test
    void noMatchIsLostWhenNodesAreKilledSuspendedAndRestarted() throws IOException {
      try (var workload =
          new GameWorkload(
              cluster.listUrls(),
              Lists.plus(GameSetup.ALL, GameSetup.POT),
              RunMode.select(1, 4),
              RunMode.SEED)) {
        var injector = new NodeFaultInjector(cluster, workload);
        // Each node that restarts from now on has a second version of one game, and other data for
        // another.
        cluster.setGameOptions(
            jars.formatOption(Release.ORIGINAL, Release.VERSION_2),
            jars.formatEditedManifestsOption());
        // Node 0 is the oldest at first. In the second cycle, each is the oldest when it is killed.
        for (int node : RunMode.select(List.of(0), List.of(0, 2, 1, 0, 2, 1))) {
          Duration recoveryTime = injector.killNode(node);
          System.out.println("Node " + node + " was killed; recovery took " + recoveryTime);
          if (RunMode.isLong()) {
            assertThat(recoveryTime).isLessThan(Duration.ofSeconds(20));
            injector.restartNode(node);
          }
        }
        if (RunMode.isLong()) {
          for (int node : NODE_INDEXES) {
            injector.suspendNode(node);
            injector.restartNode(node);
          }
          for (int node : NODE_INDEXES) {
            Duration recoveryTime = injector.terminateNode(node);
            System.out.println("Node " + node + " was terminated; recovery took " + recoveryTime);
            injector.restartNode(node);
          }
          injector.rollOut(jars.formatOption(Release.RAKED, Release.VERSION_2));
          injector.rollOut(jars.formatOption(Release.ORIGINAL, Release.VERSION_2));
          injector.rollOut(jars.formatOption(Release.VERSION_2));
        }
        workload.awaitMovesSince(Instant.now());
        workload.finishMatches();

        assertThat(workload.findViolations(cluster.runAudit())).isEmpty();
        System.out.println("No violation: " + workload);
      }
    }
  }

  /** Asserts that both sides report {@code cause}, and that the cluster continues to serve. */
  private static void assertJoinRefused(String cause, String databaseUrl, String... jvmOptions)
      throws IOException {
    var duel = new CountingDuel(cluster.getNode(0).createClient());
    cluster.clearProblems();

    ProcessResult refused = cluster.runExtraNode(databaseUrl, jvmOptions);

    assertThat(refused.exitCode()).isOne();
    assertThat(refused.output()).doesNotContain("ready");
    // The JVM's own warnings start with WARNING.
    assertThat(refused.output().lines().filter(line -> !line.matches("WARNING:.*|\\S+ INFO .*")))
        .singleElement()
        .asString()
        .startsWith("umpire: the cluster refused this node: " + cause);
    Waits.waitUntil(
        () -> "a member to log the refusal, among " + cluster.listProblems(),
        () -> cluster.listProblems().stream().anyMatch(line -> line.contains(cause)));
    cluster.listUrls().forEach(url -> duel.sendMove(url).requireSuccess());
    assertThat(cluster.listProblems())
        .noneMatch(line -> line.matches(".*(the lease|unreachable).*"));
  }

  /** Returns the line of OpenSSL's output that shows a TLS alert or a session ticket. */
  private static String runTlsHandshake(String... options) throws IOException {
    var command = new ProcessBuilder("openssl", "s_client", "-connect", cluster.getAddress(0));
    command.command().addAll(List.of(options));
    Process client = command.redirectErrorStream(true).start();
    try {
      return client
          .inputReader()
          .lines()
          .filter(Pattern.compile("alert|Session Ticket").asPredicate())
          .findFirst()
          .orElse("");
    } finally {
      client.destroy();
    }
  }
}
