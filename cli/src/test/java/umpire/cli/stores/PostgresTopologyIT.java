package umpire.cli.stores;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.Daemon;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.cli.workload.GameWorkload;
import umpire.store.Postgres;

/** A server behind Debian's PgBouncer, and one whose URL names a read-only host first. */
@Timeout(300)
@EnabledIfSystemProperty(named = "ordeal.long", matches = "true")
class PostgresTopologyIT {
  @TempDir Path directory;
  private final URI database = URI.create(Postgres.createDatabase().substring("jdbc:".length()));

  @Test
  void sessionPoolerCarriesWholeMatchesAndKeepsASecondServerOut() throws IOException {
    try (Daemon pooler = startPooler("pool_mode = session");
        var server = ServerProcess.start(directory, formatOption(pooler), "--rate-scale=1000000");
        var workload = new GameWorkload(List.of(server.getUrl()), 1, RunMode.SEED)) {
      assertThat(UmpireJar.run(directory, "serve", "--port=0", formatOption(pooler)).output())
          .contains("another server is using");
      workload.awaitMovesSince(Instant.now());
      workload.finishMatches();

      assertThat(
              workload.findViolations(
                  UmpireJar.run(directory, "audit", "--raw", formatOption(pooler)).output()))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pool_mode = transaction",
        "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 3",
        "pool_mode = statement"
      })
  void otherPoolModesAreRefusedWithTheReason(String settings) throws IOException {
    try (Daemon pooler = startPooler(settings)) {
      ProcessResult result = UmpireJar.run(directory, "serve", "--port=0", formatOption(pooler));

      assertThat(result.exitCode()).isOne();
      assertThat(result.output()).contains("behind a pooler", "session mode").hasLineCount(1);
    }
  }

  /** The pooler stands in for a standby, by making each of its sessions read-only. */
  @Test
  void readOnlyFirstHostIsSkipped() throws IOException {
    try (Daemon standby =
            startPooler(
                "pool_mode = session", " connect_query='SET default_transaction_read_only = on'");
        var server =
            ServerProcess.start(
                directory,
                formatOption(standby)
                    .replace(
                        ":" + standby.port(),
                        ":" + standby.port() + "," + database.getAuthority()))) {
      new CountingDuel(server.createClient()).sendMove(server.getUrl()).requireSuccess();
    }
  }

  private String formatOption(Daemon pooler) {
    return "--db=postgresql://postgres@127.0.0.1:" + pooler.port() + database.getPath();
  }

  private Daemon startPooler(String settings) throws IOException {
    return startPooler(settings, "");
  }

  private Daemon startPooler(String settings, String databaseSettings) throws IOException {
    int port = Daemon.findFreePort();
    // PgBouncer refuses to run as root.
    String user = System.getProperty("user.name").equals("root") ? "user = nobody" : "";
    Path config =
        Files.writeString(
            directory.resolve("pgbouncer.ini"),
            """
            [databases]
            %s = host=127.0.0.1 port=%d user=postgres%s
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = %d
            unix_socket_dir =
            auth_type = any
            %s
            %s
            """
                .formatted(
                    database.getPath().substring(1),
                    database.getPort(),
                    databaseSettings,
                    port,
                    user,
                    settings));
    return Daemon.start(port, "/usr/sbin/pgbouncer", config.toString());
  }
}
