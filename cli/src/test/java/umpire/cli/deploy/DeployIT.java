package umpire.cli.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.cli.deploy.PotJars.Release.ADDED_FIELD;
import static umpire.cli.deploy.PotJars.Release.ORIGINAL;
import static umpire.cli.deploy.PotJars.Release.RAKED;
import static umpire.cli.deploy.PotJars.Release.VERSION_2;
import static umpire.cli.deploy.PotJars.Release.VERSION_2_WITHOUT_MIGRATION;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Lists;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.cli.harness.Waits;
import umpire.cli.workload.GameWorkload;
import umpire.engine.journal.GameVersion;
import umpire.testkit.network.TestClient;

/**
 * Each kind of deploy and its rollback, while all five games and an outside one are being played.
 */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
@EnabledIfSystemProperty(named = "ordeal.long", matches = "true")
class DeployIT {
  private static final int MATCHES_PER_GAME = 8;

  @TempDir Path jarDirectory;
  private final Queue<String> problems = new ConcurrentLinkedQueue<>();
  private final Random random = new Random(RunMode.SEED);
  private Path directory;
  private GameWorkload workload;
  private ServerProcess server;
  private TestClient admin;

  @AfterEach
  void stopProcesses() {
    workload.close();
    server.close();
  }

  @Test
  void noDeployOrRollbackLosesOrChangesAnything(@TempDir Path parent) throws IOException {
    var jars = new PotJars(jarDirectory);
    for (int cycle = 0; cycle < 5; cycle++) {
      directory = Files.createDirectory(parent.resolve("cycle" + cycle));
      workload =
          new GameWorkload(
              List.of(),
              Lists.plus(GameSetup.ALL, GameSetup.POT),
              MATCHES_PER_GAME,
              random.nextLong());
      startServer(jars.formatOption(ORIGINAL));
      assertAllMatchesContinue();
      deploySameVersion(jars);
      deployVersion2(jars);

      workload.finishMatches();
      assertThat(workload.findViolations(UmpireJar.run(directory, "audit", "--raw").output()))
          .isEmpty();
      assertThat(problems).allMatch(line -> line.contains(" of pot version "));
      System.out.println("No violation in cycle " + cycle + ": " + workload);
      stopProcesses();
    }
  }

  private void deploySameVersion(PotJars jars) throws IOException {
    assertUpgradeCheck(
        1, "suspend   " + formatMatches(MATCHES_PER_GAME, 1) + ": the game is not installed");
    deploy();
    assertSuspended(MATCHES_PER_GAME, 1, "missing_game", "the game is not installed");

    deploy(jars.formatOption(RAKED), jars.formatEditedManifestsOption());
    assertAllMatchesContinue();

    int divergingCount = killWithUncheckpointedBets(jars);
    startServer(jars.formatOption(ORIGINAL));
    assertSuspended(
        divergingCount,
        1,
        "diverged_replay",
        "its replay diverges: the stored events now lead to another state");
    deploy(jars.formatOption(RAKED));
    assertAllMatchesContinue();

    deploy(jars.formatOption(ADDED_FIELD));
    assertSuspended(
        MATCHES_PER_GAME,
        1,
        "unreadable_state",
        "its stored value is unreadable: state.ante is missing");
  }

  private void deployVersion2(PotJars jars) throws IOException {
    deploy(jars.formatOption(VERSION_2_WITHOUT_MIGRATION));
    assertSuspended(
        MATCHES_PER_GAME,
        1,
        "no_migration",
        "version 2 is installed, and has no migration from version 1");
    deploy(jars.formatOption(ORIGINAL, VERSION_2));
    assertAllMatchesContinue();
    assertThat(server.createClient().get("pages/pot@1/page.js").getText()).isEqualTo("// ORIGINAL");
    assertThat(server.createClient().get("pages/pot/page.js").getText()).isEqualTo("// VERSION_2");

    assertUpgradeCheck(
        0,
        "migrate   " + formatMatches(MATCHES_PER_GAME, 1) + ", to version 2",
        jars.formatOption(VERSION_2));
    deploy(jars.formatOption(VERSION_2));
    assertAllMatchesContinue();

    deploy(jars.formatOption(ORIGINAL));
    assertSuspended(
        MATCHES_PER_GAME,
        2,
        "no_migration",
        "version 1 is installed, and has no migration from version 2");
    deploy(jars.formatOption(VERSION_2));
    assertAllMatchesContinue();
  }

  /**
   * Kills the server until a raked bet follows some match's last checkpoint, and returns the number
   * of such matches.
   */
  private int killWithUncheckpointedBets(PotJars jars) throws IOException {
    server.close();
    String summary =
        UmpireJar.run(directory, "check-upgrade", jars.formatOption(ORIGINAL))
            .output()
            .lines()
            .toList()
            .getLast();
    int matchCount = Integer.parseInt(summary.replaceAll(".* (\\d+) would be suspended\\.", "$1"));
    if (matchCount > 0) {
      return matchCount;
    }
    startServer(jars.formatOption(RAKED));
    assertAllMatchesContinue();
    return killWithUncheckpointedBets(jars);
  }

  private void deploy(String... options) throws IOException {
    Waits.sleepMs(random.nextInt(2000));
    server.sendSignal("TERM");
    server.awaitExit();
    startServer(options);
  }

  private void startServer(String... options) throws IOException {
    workload.setServers(List.of());
    problems.removeIf(line -> line.contains(" of pot version "));
    server =
        ServerProcess.start(
            directory,
            Stream.concat(Stream.of("--rate-scale=1000000", "--admin-port=0"), Stream.of(options))
                .toArray(String[]::new));
    admin = server.createAdminClient();
    server.collectProblems(problems);
    workload.setServers(List.of(server.getUrl()));
  }

  private void assertAllMatchesContinue() {
    workload.awaitMovesSince(Instant.now());
    assertThat(admin.get("metrics").getText()).doesNotContain("umpire_suspended_matches{");
  }

  private void assertSuspended(int matchCount, int version, String cause, String detail) {
    workload.awaitMovesSince(Instant.now(), setup -> !setup.equals(GameSetup.POT));
    String line = formatMatches(matchCount, version) + ": " + detail;
    Waits.waitUntil(
        () -> "the log line " + line + " in " + problems,
        () -> problems.stream().anyMatch(logged -> logged.contains(line)));
    assertThat(admin.get("?q=suspended").getText()).contains(line, "<td>pot<td>suspended");
    assertThat(
            admin.getMetric(
                "umpire_suspended_matches{cause=\"%s\",detail=\"%s\",game=\"pot\",version=\"%d\"}"
                    .formatted(cause, detail, version)))
        .isEqualTo(matchCount);
  }

  private void assertUpgradeCheck(int exitCode, String line, String... options) throws IOException {
    ProcessResult result =
        UmpireJar.run(
            directory,
            Stream.concat(Stream.of("check-upgrade", "--port=80"), Stream.of(options))
                .toArray(String[]::new));
    assertThat(result.output().lines()).contains(line);
    assertThat(result.exitCode()).isEqualTo(exitCode);
  }

  private static String formatMatches(int matchCount, int version) {
    return new GameVersion("pot", version).formatMatches(matchCount);
  }
}
