package umpire.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Lists;
import umpire.engine.protocol.Ids;
import umpire.server.ServerTestBase;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

class RoomApiTest extends ServerTestBase {
  @Test
  void longPollWaitsForChangeThatItsViewerCanSee() throws InterruptedException {
    String roomId = startDuel();
    TestClient poller = bo.withHeader("If-None-Match", bo.getRoom(roomId).getHeader("ETag"));

    var expiringPoll = poller.send("GET", "api/rooms/" + roomId + "?wait=7", "");
    clock.awaitTimer(7000);
    assertProblem(
        ada.sendCommand(roomId, buildPickCommand(roomId, "special").replace("'turn':", "'turn':9")),
        409,
        "STALE_TURN",
        "turn");
    clock.advance(7000);
    assertThat(expiringPoll.join().getStatus()).as("only the time left changed").isEqualTo(304);
    assertThat(expiringPoll.join().getHeader("ETag"))
        .isEqualTo(bo.getRoom(roomId).getHeader("ETag"));
    assertThat(poller.getRoom(roomId).getStatus()).isEqualTo(304);

    var completingPoll = poller.send("GET", "api/rooms/" + roomId + "?wait=8", "");
    clock.awaitTimer(8000);
    ada.sendCommand(roomId, buildPickCommand(roomId, "special")).requireSuccess();
    assertThat(completingPoll.join().getField("/match/view/fighters/0/locked")).isEqualTo("true");
    assertThat(completingPoll.join().getText()).doesNotContain("special");
  }

  @Test
  void etagCoversWholeFrameExceptAckAndTimeLeft() {
    String roomId = startDuel();
    TestResponse ackFrame =
        ada.post("api/rooms/" + roomId + "/commands", "{'id':'\\'room\\':{'," + JOIN_COMMAND + "}");
    clock.advance(1234);
    TestResponse laterFrame = ada.getRoom(roomId);
    assertThat(laterFrame.getField("/match/timeLeftMs"))
        .isNotEqualTo(ackFrame.requireSuccess().getField("/match/timeLeftMs"));
    assertThat(laterFrame.getHeader("ETag")).isEqualTo(ackFrame.getHeader("ETag"));

    assertThat(
            Stream.of(
                    JOIN_COMMAND,
                    "'type':'configure','locked':true",
                    buildPickCommand(roomId, "attack"),
                    "'type':'chat','text':'hi'")
                .map(
                    command -> ada.sendCommand(roomId, command).requireSuccess().getHeader("ETag")))
        .doesNotHaveDuplicates();
  }

  @Test
  void refusedCommandsAreNeverWrittenToDisk(@TempDir Path directory) throws IOException {
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    String roomId = startDuel();
    TestClient cy = anonymous.createGuest("Cy");
    var clients = List.of(ada, bo, cy);
    var sockets = Lists.map(clients, client -> subscribeToRoom(client, roomId));
    sockets.getFirst().sendCommand(buildPickCommand(roomId, "attack"));
    IntStream.range(0, 10)
        .forEach(_ -> bo.sendCommand(roomId, "'type':'chat','text':'hi'").requireSuccess());
    var refusedCommands =
        List.of(
            Map.entry(ada, buildPickCommand(roomId, "defend")),
            Map.entry(bo, buildPickCommand(roomId, "defend").replace("'turn':", "'turn':9")),
            Map.entry(bo, buildPickCommand(roomId, "flee")),
            Map.entry(bo, "'type':'kick','seat':0"),
            Map.entry(bo, "'type':'chat','text':'over the limit'"),
            Map.entry(ada, "'type':'rematch'"),
            Map.entry(cy, JOIN_COMMAND),
            Map.entry(cy, "'type':'chat','text':'hi'"));
    byte[] initialHash = hashDatabase(directory);

    for (var entry : refusedCommands) {
      TestClient sender = entry.getKey();
      String command = entry.getValue();
      assertThat(sender.sendCommand(roomId, command).getStatus()).isBetween(400, 429);
      assertThat(sockets.get(clients.indexOf(sender)).sendCommand(command).has("code")).isTrue();
    }
    assertThat(cy.post("api/rooms", "{'game':'arena-duel','options':{'roundMs':1}}").getStatus())
        .isEqualTo(400);
    assertThat(hashDatabase(directory)).isEqualTo(initialHash);

    bo.sendCommand(roomId, buildPickCommand(roomId, "defend")).requireSuccess();
    assertThat(hashDatabase(directory)).isNotEqualTo(initialHash);
  }

  /** Hashes the database and its write-ahead log, after every pending write. */
  private byte[] hashDatabase(Path directory) throws IOException {
    awaitStoreWriter();
    MessageDigest hash = Ids.newSha256();
    hash.update(Files.readAllBytes(directory.resolve("umpire.db")));
    return hash.digest(Files.readAllBytes(directory.resolve("umpire.db-wal")));
  }
}
