package umpire.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.server.ServerTestBase;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

class GuestApiTest extends ServerTestBase {
  @Test
  void erasureRemovesNameAndChatFromResponsesAndFiles(@TempDir Path directory) throws IOException {
    restartServer(builder -> builder.database(Database.inFolder(directory)));
    TestClient zed = anonymous.createGuest("Zebulon");
    CompletableFuture<TestResponse> pendingResponse = zed.send("POST", QUEUE_PATH, "");
    bo.post(QUEUE_PATH, "").requireSuccess();
    String formerRoomId = pendingResponse.join().getField("/room/id");
    for (int line = 0; line < 10; line++) {
      zed.sendCommand(
              formerRoomId,
              "'type':'chat','text':'" + "Zebulon was here 😀😀😀😀😀😀😀😀😀😀".repeat(10) + "'")
          .requireSuccess();
    }
    bo.sendCommand(formerRoomId, "'type':'chat','text':'hello'").requireSuccess();
    playFirstRound(formerRoomId, zed, bo);
    zed.sendCommand(formerRoomId, "'type':'leave'").requireSuccess();
    String hostedRoomId = zed.createRoom("arena-duel", DUEL_OPTIONS);
    Supplier<List<String>> responseBodies =
        () ->
            Stream.of(
                    "r/" + hostedRoomId,
                    "api/rooms/" + formerRoomId,
                    QuickMatchApiTest.LEADERBOARD_PATH,
                    getPlayerPath(bo, "matches"))
                .map(path -> bo.get(path).requireSuccess().getText())
                .toList();
    assertThat(responseBodies.get()).allMatch(text -> text.contains("Zebulon"));
    assertThat(readFiles(directory)).contains("Zebulon was here");

    try (TestSocket subscriber = bo.connect(formerRoomId)) {
      subscriber.nextMessage();
      zed.post(getPlayerPath(zed, "erasure"), "").requireSuccess();
      assertThat(subscriber.waitUntil("/room/erasures", 1).get("chat").findValuesAsString("text"))
          .containsExactly("hello");
    }

    assertThat(responseBodies.get()).noneMatch(text -> text.contains("Zebulon"));
    assertThat(readFiles(directory).indexOf("Zebulon")).isNegative();
  }

  @Test
  void handoverExpiresAfterTenMinutes() {
    String secret =
        ada.post(getPlayerPath(ada, "handover"), "").requireSuccess().getField("/secret");
    clock.advance(600_000);
    assertProblem(redeemHandover(secret, "late"), 404, "NOT_FOUND", "expired");
  }

  @Test
  void identityChangesAreRateLimited() {
    for (int change = 0; change < 20; change++) {
      ada.post(getPlayerPath(ada, "handover"), "").requireSuccess();
    }
    assertProblem(ada.post(getPlayerPath(ada, "erasure"), ""), 429, "RATE_LIMITED", "changes");
  }

  @Test
  void roomListReadsAreRateLimited() {
    for (int read = 0; read < 120; read++) {
      ada.get(getPlayerPath(ada, "rooms")).requireSuccess();
    }
    assertProblem(ada.get(getPlayerPath(ada, "rooms")), 429, "RATE_LIMITED", "room list");
  }

  /** Reads in another process, because closing a file releases this process's locks on it. */
  private static String readFiles(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      var command = Stream.concat(Stream.of("cat"), files.map(Path::toString)).toList();
      return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
    }
  }
}
