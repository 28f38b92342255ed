package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** A school is behind one address, and the server has its default limits. */
class CrowdTest extends ServerTestBase {
  private static final int PLAYER_COUNT = 500;

  /** Chromium keeps this many HTTP connections open, besides its socket. */
  private static final int IDLE_CONNECTIONS_PER_PLAYER = 6;

  private final List<AutoCloseable> openConnections = new ArrayList<>();

  @AfterEach
  void closeConnections() throws Exception {
    for (AutoCloseable connection : openConnections) {
      connection.close();
    }
  }

  @Test
  @Timeout(180)
  void fiveHundredPlayersMistypeACodeJoinAndPlay() throws IOException {
    var socketsByRoom = new LinkedHashMap<String, List<TestSocket>>();
    while (socketsByRoom.size() < PLAYER_COUNT / 2) {
      TestClient host = loadSite();
      TestClient friend = loadSite();
      String roomId = host.createRoom("arena-duel", DUEL_OPTIONS);
      String code = host.getRoom(roomId).getField("/room/code");
      socketsByRoom.put(
          roomId, List.of(subscribeToRoom(host, roomId), subscribeToRoom(friend, code)));
      openConnections.addAll(socketsByRoom.get(roomId));
    }

    socketsByRoom.forEach((roomId, sockets) -> {
      assertThat(sockets.getLast().sendCommand(JOIN_COMMAND).has("ack")).isTrue();
      String pick = buildPickCommand(roomId, "attack");
      assertThat(sockets.getFirst().sendCommand(pick).has("ack")).isTrue();
      assertThat(sockets.getLast().sendCommand(pick).at("/match/view/round").asInt()).isEqualTo(2);
    });
  }

  /** Makes a phone's first requests, among them one with a wrong code. */
  private TestClient loadSite() throws IOException {
    for (int index = 0; index < IDLE_CONNECTIONS_PER_PLAYER; index++) {
      var connection = new RawClient(umpire.url());
      openConnections.add(connection);
      String request =
          index == 0
              ? "HEAD /api/rooms/22222 HTTP/1.1\r\n\r\n"
              : "HEAD /assets/app-1a2b.js HTTP/1.1\r\n\r\n";
      assertThat(connection.writeText(request).readResponseHead())
          .startsWith(index == 0 ? "HTTP/1.1 404" : "HTTP/1.1 200");
    }
    return anonymous.createGuest("Pupil");
  }
}
