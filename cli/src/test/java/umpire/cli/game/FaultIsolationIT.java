package umpire.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import umpire.api.Outcome;
import umpire.cli.fixture.FaultyGame;
import umpire.cli.harness.GameJarWriter;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.Waits;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** A fault in one match of a game jar, or a pause of the process, must harm no other match. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FaultIsolationIT {
  private static final String RULES_ERROR = Outcome.RULES_ERROR.reason();
  private static final int CORE_COUNT = Runtime.getRuntime().availableProcessors();

  @TempDir static Path directory;
  private static ServerProcess server;
  private static TestClient ada;

  /** A match between Ada and a bot. */
  private record Room(String id, TestSocket socket, long turn) {
    static Room start(String botLevel) {
      String id = ada.createRoom("faulty", "{}");
      TestSocket socket = ada.connect(id);
      JsonNode frame = socket.sendCommand("'type':'addBot','level':'" + botLevel + "'");
      if (!frame.has("match")) {
        frame = socket.sendCommand("'type':'start'");
      }
      return new Room(id, socket, frame.at("/match/turn").asLong());
    }

    void sendMove(String action) {
      socket.send(
          "{'id':'%s','type':'move','turn':%d,'move':{'action':'%s'}}"
              .formatted(TestClient.nextCommandId(), turn, action));
    }

    JsonNode playMove(String action) {
      sendMove(action);
      return socket.waitUntil(message -> message.has("ack") || message.has("code"));
    }

    /** Waits for the rules error, and returns the log line that reports it. */
    String awaitRulesError() throws IOException {
      socket.waitUntil("/match/outcome/reason", RULES_ERROR);
      return server.awaitLineContaining(id);
    }
  }

  @BeforeAll
  static void startFirstServer() throws IOException {
    startServer();
    ada = server.createClient().createGuest("Ada");
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  private static void startServer() throws IOException {
    String jar = GameJarWriter.write(directory, FaultyGame.class);
    server = ServerProcess.start(directory, "--games", jar, "--rate-scale", "100");
  }

  @Test
  void loopInTimeUpEndsOnlyItsMatchAndDoesNotRecurAfterARestart() throws IOException {
    List<Room> otherRooms = Stream.generate(() -> Room.start("passing")).limit(6).toList();
    Room room = Room.start("passing");

    room.sendMove("loop");

    assertThat(room.awaitRulesError())
        .contains("faulty", "BudgetExceededError", "FaultyGame.timeUp(");
    assertThat(otherRooms).allMatch(other -> other.playMove("pass").has("ack"));
    assertThat(ada.get("health").getStatus()).isEqualTo(200);

    server.close();
    startServer();
    ada = ada.withServer(server.getUrl());
    assertThat(ada.getRoom(room.id).getField("/match/outcome/reason")).isEqualTo(RULES_ERROR);
    assertThat(otherRooms)
        .allMatch(other -> ada.getRoom(other.id).getField("/room/status").equals("playing"));
  }

  @Test
  void outOfMemoryErrorEndsTheMatchAndItsPlayerCanLeave() throws IOException {
    Room room = Room.start("passing");

    room.sendMove("allocate");

    assertThat(room.awaitRulesError()).contains("OutOfMemoryError", "FaultyGame.move(");
    assertThat(ada.sendCommand(room.id, "'type':'leave'").getStatus()).isEqualTo(200);
  }

  @Test
  void sleepingMoveIsInterruptedAndItsLoopContinues() throws IOException {
    Room room = Room.start("passing");

    room.sendMove("sleep");

    assertThat(room.awaitRulesError()).contains("BudgetExceededError", "FaultyGame.sleepForever(");
    assertThat(room.socket.sendCommand("'type':'chat','text':'hello'").has("ack")).isTrue();
  }

  @Test
  void loopingBotOnEachCoreEndsOnlyItsOwnMatch() {
    List<Room> loopingRooms =
        Stream.generate(() -> Room.start("looping")).limit(CORE_COUNT).toList();
    Room room = Room.start("passing");

    loopingRooms.forEach(looping -> looping.playMove("yield"));
    room.playMove("yield");

    assertThat(
            room.socket.waitUntil("/match/view/action", "pass").at("/match/yourMove").asBoolean())
        .isTrue();
    loopingRooms.forEach(looping -> looping.socket.waitUntil("/match/outcome/reason", RULES_ERROR));
  }

  @Test
  void pauseThatOutlastsATurnRefusesNoMoveAndHoldsTheClockForAClientThatTimedOut()
      throws IOException {
    Room room = Room.start("passing");
    Room disconnectedRoom = Room.start("passing");
    room.playMove("timed");
    disconnectedRoom.playMove("timed");

    server.sendSignal("STOP");
    try {
      Waits.sleepMs(FaultyGame.TURN_MS + 1_000);
      room.sendMove("pass");
      disconnectedRoom.socket.close();
    } finally {
      server.sendSignal("CONT");
    }

    JsonNode reply = room.socket.nextMessage();
    assertThat(reply.at("/match/view/action").asString()).isEqualTo("pass");
    TestSocket spectator = server.createClient().connect(disconnectedRoom.id);
    spectator.waitUntil("/match/held", true);
    JsonNode frame = ada.connect(disconnectedRoom.id).nextMessage();
    assertThat(frame.at("/room/status").asString()).isEqualTo("playing");
    assertThat(frame.at("/match/timeLeftMs").asLong()).isPositive();
  }
}
