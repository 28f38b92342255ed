package umpire.cli.stores;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.deploy.PotJars;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.engine.ledger.Reconciliation;
import umpire.store.Database;
import umpire.store.LedgerAuditor;
import umpire.testkit.network.TestClient;

/**
 * The two worlds of the 0.1.0 store, one with stakes in escrow, under manifests from which no
 * migration leads.
 */
class CancelMatchesIT {

  @TempDir Path directory;
  private String manifests;
  private SampleRoom world;

  @BeforeEach
  void extractStore() throws IOException {
    Path data = Files.createDirectory(directory.resolve("umpire-data"));
    world = OldStoresTest.extractStore(Path.of("src/test/stores/0.1.0"), data).getLast();
    manifests = new PotJars(directory).formatEditedManifestsOption();
  }

  private long countEscrowedCoins() {
    Reconciliation ledger =
        LedgerAuditor.audit(Database.inFolder(directory.resolve("umpire-data")), _ -> {});
    assertThat(ledger.faults()).isEmpty();
    return ledger.listTotals().stream()
        .filter(total -> total.item().equals("coins"))
        .findFirst()
        .orElseThrow()
        .escrowed()
        .longValueExact();
  }

  @Test
  void commandEndsOnlyTheSuspendedMatchesOfItsGameAndRefundsTheirStakes() throws IOException {
    assertThat(countEscrowedCoins()).isEqualTo(2 * SampleStoreWriter.STAKED_COINS);
    assertThat(UmpireJar.run(directory, "cancel-matches", "duel-arena").requireSuccess())
        .contains("No match of duel-arena is suspended.");
    assertThat(UmpireJar.run(directory, "cancel-matches", "duel-arina", manifests).output())
        .contains("these games have: duel-arena");

    assertThat(
            UmpireJar.run(directory, "cancel-matches", " Duel-Arena", manifests).requireSuccess())
        .contains("Cancelled matches of duel-arena: 2.");
    assertThat(countEscrowedCoins()).isZero();
    assertThat(UmpireJar.run(directory, "check-upgrade", manifests).requireSuccess())
        .contains("4 would continue, 0 would migrate, 0 would be suspended.");
  }

  @Test
  void runningServerCancelsThemOnItsAdminPage() throws IOException {
    try (var server = ServerProcess.start(directory, manifests, "--admin-port=0");
        var socket = server.createClient().connect(world.room())) {
      TestClient admin = server.createAdminClient();
      socket.waitUntil("/room/suspended", true);
      assertThat(UmpireJar.run(directory, "cancel-matches", "duel-arena", manifests).output())
          .contains("another server is using", "admin page");

      String origin = admin.get("").response().uri().toString().replaceAll("/$", "");
      admin.withHeader("Origin", origin).post("cancel-matches", "id=duel-arena");
      socket.waitUntil("/match/outcome/reason", "rules-changed");
      assertThat(countEscrowedCoins()).isZero();
    }
  }
}
