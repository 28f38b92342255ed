package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.CountingDuel;
import umpire.cli.harness.RunMode;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.cli.workload.GameWorkload;
import umpire.engine.ledger.Reconciliation;
import umpire.store.Database;
import umpire.store.LedgerAuditor;

@Timeout(300)
class BackupIT {
  @TempDir Path directory;

  @Test
  void aBackupTakenUnderLoadIsRestored() throws Exception {
    CountingDuel duel;
    try (ServerProcess server = ServerProcess.start(directory, "--rate-scale", "1000000");
        var workload = new GameWorkload(List.of(server.getUrl()), 2, RunMode.SEED)) {
      duel = new CountingDuel(server.createClient());
      workload.awaitMovesSince(Instant.now());
      duel.sendMove(server.getUrl()).requireSuccess();

      assertThat(UmpireJar.run(directory, "backup", "monday.db").output())
          .startsWith("Wrote monday.db");
      workload.awaitMovesSince(Instant.now());
    }

    assertThat(UmpireJar.run(directory, "restore", "monday.db").requireSuccess())
        .contains("The previous store is in umpire-data/replaced-");
    List<String> liveRooms = listLiveRooms(directory.resolve("monday.db"));

    try (ServerProcess server = ServerProcess.start(directory)) {
      assertThat(liveRooms)
          .hasSizeGreaterThan(5)
          .allSatisfy(room -> server.createClient().getRoom(room).requireSuccess());
      assertThat(CountingDuel.countMoves(duel.sendMove(server.getUrl()).requireSuccess().getJson()))
          .isEqualTo(2);
    }
    Reconciliation reconciliation =
        LedgerAuditor.audit(Database.inFolder(directory.resolve("umpire-data")), _ -> {});
    assertThat(reconciliation.listTotals()).isNotEmpty();
    assertThat(reconciliation.faults()).isEmpty();
  }

  static List<String> listLiveRooms(Path file) throws SQLException {
    var rooms = new ArrayList<String>();
    try (var connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
      var statement = connection.createStatement();
      assertThat(statement.executeQuery("PRAGMA integrity_check").getString(1)).isEqualTo("ok");
      for (var rows = statement.executeQuery("SELECT id FROM room WHERE live"); rows.next(); ) {
        rooms.add(rows.getString(1));
      }
    }
    return rooms;
  }
}
