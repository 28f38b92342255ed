package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

class RateLimitsTest extends ServerTestBase {
  /** Counts the requests that are not rate-limited before the first that is. */
  static int countAllowed(Supplier<TestResponse> request) {
    int count = 0;
    while (count < 3000 && request.get().getStatus() != 429) {
      count++;
    }
    return count;
  }

  @Test
  void guestsRoomsChatAndCommandsAreLimitedAndRecover() {
    String roomId = startDuel();

    assertThat(countAllowed(() -> anonymous.post("api/players", "{'name':'X'}")))
        .isEqualTo(1000 - 2);
    assertThat(countAllowed(() -> ada.post("api/rooms", "{'game':'arena-duel'}")))
        .isEqualTo(2000 - 1);
    assertThat(countAllowed(() -> ada.sendCommand(roomId, "'type':'chat','text':'hi'")))
        .isEqualTo(10);
    assertThat(countAllowed(() -> bo.sendCommand(roomId, JOIN_COMMAND))).isEqualTo(200 - 1);
    TestSocket socket = subscribeToRoom(bo, roomId);
    IntStream.range(1, 200)
        .forEach(_ -> assertThat(socket.sendCommand(JOIN_COMMAND).has("ack")).isTrue());
    assertThat(socket.sendCommand(JOIN_COMMAND).path("code").asString()).isEqualTo("RATE_LIMITED");
    clock.advance(1000);
    assertThat(socket.sendCommand("'type':'chat','text':'hi'").has("ack")).isTrue();
  }

  @Test
  void onlyWrongCodesAreLimitedAndRoomIdsStillResolve() {
    String roomId = startDuel();
    String code = ada.getRoom(roomId).getField("/room/code");
    for (int i = 0; i < 150; i++) {
      anonymous.getRoom(code).requireSuccess();
    }

    assertThat(countAllowed(() -> anonymous.getRoom(code.equals("22222") ? "33333" : "22222")))
        .isEqualTo(600);
    assertProblem(anonymous.getRoom(code), 429, "RATE_LIMITED", "wrong codes");
    assertThat(anonymous.connect(code).nextMessage().path("code").asString())
        .isEqualTo("RATE_LIMITED");
    assertThat(anonymous.get("r/" + code).getText()).doesNotContain("Ada");
    anonymous.getRoom(roomId).requireSuccess();

    assertThat(anonymous.getRoom(code).getHeader("Retry-After")).isEqualTo("36");
    clock.advanceWithoutTimers(35_000);
    assertThat(anonymous.getRoom(code).getHeader("Retry-After")).isEqualTo("1");
    clock.advanceWithoutTimers(1_000);
    anonymous.getRoom(code).requireSuccess();
  }

  @Test
  void forwardedAddressIsUsedOnlyFromTrustedProxyAndIpv6IsKeyedByPrefix() throws IOException {
    var requestCount = new AtomicInteger();
    Function<String, TestResponse> sendWrongCode =
        addressPattern ->
            anonymous
                .withHeader(
                    "X-Forwarded-For",
                    addressPattern.formatted(requestCount.incrementAndGet() % 250))
                .getRoom("22222");
    assertThat(countAllowed(() -> sendWrongCode.apply("203.0.113.%d"))).isEqualTo(600);

    restartServer(builder -> builder.trustProxy(InetAddress.getLoopbackAddress()));
    assertThat(countAllowed(() -> sendWrongCode.apply("2001:db8::%d"))).isEqualTo(600);
    assertThat(sendWrongCode.apply("2001:db8:0:1::%d").getStatus()).isEqualTo(404);
    assertThat(sendWrongCode.apply("203.0.113.%d").getStatus()).isEqualTo(404);
  }

  @Test
  void socketThatIgnoresRefusalsIsClosed() throws IOException {
    try (var client =
        new RawClient(umpire.url()).subscribeToRoom(ada.createRoom("relay", "{}"), ada)) {
      String frame =
          RawClient.buildFrame(true, RawClient.TEXT, "{\"id\":\"s\",\"type\":\"start\"}");
      assertThat(
              client.writeBytes(frame.repeat(200 + SocketRateLimiter.FLOOD_THRESHOLD)).readToEnd())
          .contains("{\"type\":\"error\",\"code\":\"RATE_LIMITED\"");
    }
  }
}
