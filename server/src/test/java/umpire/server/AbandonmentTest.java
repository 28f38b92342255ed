package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import umpire.engine.match.GameDiscovery;
import umpire.games.arenaduel.ArenaDuel;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** Rooms of all five games are created, some are started, and no player returns. */
class AbandonmentTest extends ServerTestBase {
  static final List<String> MATCH_GAMES =
      List.of("arena-duel", "number-guess", "link-fight", "resistance");
  static final String WORLD_GAME = "duel-arena";
  static final String OPENING_MOVE =
      ",'move':{'type':'plan','attacks':['low','low','low','low','low'],'blocks':['mid','mid','mid','mid','mid']}";
  static final long MIB = 1 << 20;
  static final int ROOM_COUNT = Boolean.getBoolean("ordeal.long") ? 10_000 : 3_000;

  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    GameDiscovery.discoverGames().stream()
        .filter(game -> !(game instanceof ArenaDuel))
        .forEach(builder::game);
    return builder.rateScale(1000).adminPort(0);
  }

  @Test
  @Timeout(300)
  void gaugesAndHeapReturnToBaselineAfterThousandsOfRooms() {
    abandonRooms(500);
    long baselineBytes = measureIdleHeap();

    abandonRooms(ROOM_COUNT);
    assertThat(getMetric("umpire_rooms")).isGreaterThan(0.95 * ROOM_COUNT);
    assertThat(LiveHeap.measureBytes()).isGreaterThan(baselineBytes + 1024L * ROOM_COUNT);

    assertThat(measureIdleHeap()).isLessThan(baselineBytes + 2 * MIB);
    assertThat(getMetric("umpire_players_online")).isZero();
  }

  /** One room in 25 is a world, which is the most expensive to create. One in 101 is started. */
  void abandonRooms(int roomCount) {
    IntStream.range(0, roomCount)
        .parallel()
        .forEach(i ->
            abandonRoom(
                i % 25 == 0 ? WORLD_GAME : MATCH_GAMES.get(i % MATCH_GAMES.size()), i % 101 == 0));
  }

  void abandonRoom(String game, boolean started) {
    // A guest can be in only one world at a time, so each world needs its own host.
    TestClient host = game.equals(WORLD_GAME) ? anonymous.createGuest("Cy") : ada;
    String roomId =
        createRoom(
            host, "{'game':'" + game + "'" + (game.equals("link-fight") ? OPENING_MOVE : "") + "}");
    if (started) {
      try (TestSocket socket = host.connect(roomId)) {
        for (int botCount = game.equals("resistance") ? 4 : 1; botCount > 0; botCount--) {
          socket.sendCommand("'type':'addBot'");
        }
        socket.sendCommand("'type':'start'");
        assertThat(bo.getRoom(roomId).requireSuccess().getField("/room/status"))
            .isNotEqualTo("lobby");
      }
    }
  }

  /** Uses a new connection for each request, as separate devices do. */
  String createRoom(TestClient host, String body) {
    try (var client = new RawClient(umpire.url())) {
      client.writeText(
          "POST /api/rooms HTTP/1.0\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s"
              .formatted(host.getGuest().token(), body.length(), body.replace('\'', '"')));
      String response = client.readToEnd();
      assertThat(response).startsWith("HTTP/1.1 201");
      return response.split("\"id\":\"", 2)[1].substring(0, 22);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The store caches its last 4 MiB of entries, so each measurement first writes similar ones. */
  long measureIdleHeap() {
    advanceUntilIdle();
    IntStream.range(0, 300).parallel().forEach(_ -> abandonRoom(WORLD_GAME, false));
    advanceUntilIdle();
    return LiveHeap.measureBytes();
  }

  void advanceUntilIdle() {
    while (getMetric("umpire_rooms") + getMetric("umpire_sockets") + getMetric("umpire_overloaded")
        > 0) {
      clock.advanceAsync(60_000);
    }
  }

  double getMetric(String series) {
    return new TestClient(umpire.adminUrl().orElseThrow()).getMetric(series);
  }
}
