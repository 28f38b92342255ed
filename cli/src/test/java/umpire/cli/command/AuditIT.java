package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Lists;
import umpire.cli.fixture.Gifts;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.UmpireJar;
import umpire.server.Umpire;
import umpire.store.Database;
import umpire.testkit.network.TestClient;

/** The jar audits the store of a server that is running in this process. */
@Timeout(120)
class AuditIT {
  @TempDir Path directory;
  Umpire server;
  TestClient ada;
  String publicRoom;

  @BeforeEach
  void startServerAndSendGifts() throws IOException {
    server =
        Umpire.builder()
            .game(new Gifts())
            .port(0)
            .database(Database.inFolder(directory.resolve("umpire-data")))
            .start();
    var client = new TestClient(server.url());
    publicRoom = client.get("api/games").getField("/0/publicRoom");
    var players = Lists.map(List.of("Ada", "Bo", "Çağla"), client::createGuest);
    players.forEach(player -> player.sendCommand(publicRoom, "'type':'join'").requireSuccess());
    ada = players.getFirst();
    sendGift(ada, "{'to':1,'coins':30,'note':'first\\u009b2J'}");
    sendGift(players.get(1), "{'to':2,'coins':5,'note':'second'}");
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  void sendGift(TestClient sender, String gift) {
    sender.sendCommand(publicRoom, "'type':'move','turn':1,'move':" + gift).requireSuccess();
  }

  @Test
  void entriesAreFilteredByPlayerOrKeyAndTheLedgerBalancesAfterAChangeOfWorld() throws IOException {
    assertThat(ada.getRoom(ada.createRoom("gifts", "{}")).getField("/match/view/coins"))
        .isEqualTo("70");

    ProcessResult unfiltered = UmpireJar.run(directory, "audit");
    assertThat(unfiltered.exitCode()).isZero();
    assertThat(unfiltered.output())
        .containsSubsequence(
            "gift-0-1", "Ada (" + ada.getGuest().id(), "\n  ", "first?2J", "second")
        .contains("gifts coins: 300 issued, 0 consumed, 300 held, 0 in escrow", "ledger balances");
    assertThat(UmpireJar.run(directory, "audit", "--player", " ada").output())
        .contains("first")
        .doesNotContain("second", "No entry");
    assertThat(UmpireJar.run(directory, "audit", "--player", "Adda").output())
        .contains("No entry names a player with the id or name \"Adda\".");
    assertThat(UmpireJar.run(directory, "audit", "--duel", "gift-1-2").output())
        .contains("second")
        .doesNotContain("first");
  }

  @Test
  void aDuplicatedCoinIsReportedAndFailsTheAudit() throws IOException, SQLException {
    try (var connection =
        DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("umpire-data/umpire.db"))) {
      connection.createStatement().execute("UPDATE balance SET quantity = 71 WHERE quantity = 70");
    }

    ProcessResult result = UmpireJar.run(directory, "audit");
    assertThat(result.exitCode()).isOne();
    assertThat(result.output())
        .contains(ada.getGuest().id() + " has 71 coins in holdings, but its transfers come to 70");
  }

  @Test
  void aMissingStoreIsAnErrorAndIsNotCreated() throws IOException {
    ProcessResult result = UmpireJar.run(directory, "audit", "--data", "typo");

    assertThat(result.exitCode()).isOne();
    assertThat(result.output()).startsWith("umpire: there is no store to read at").hasLineCount(1);
    assertThat(directory.resolve("typo")).doesNotExist();
  }
}
