package umpire.server.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.server.limit.MessageSizeLimit;
import umpire.testkit.network.TestSocket;

class WebSocketTest extends ServerTestBase {
  @Test
  void oversizedMessageClosesSocketWhetherFragmentedOrNot() {
    String roomId = startDuel();
    for (int fragmentCount : List.of(1, 2)) {
      TestSocket socket = subscribeToRoom(bo, roomId);
      for (int fragment = 1; fragment <= fragmentCount; fragment++) {
        socket
            .getWebSocket()
            .sendText(
                "x".repeat(MessageSizeLimit.MAX_BYTES / fragmentCount + 1),
                fragment == fragmentCount)
            .join();
      }

      assertThat(socket.nextMessage().path("code").asString()).isEqualTo("TOO_LARGE");
      assertThat(socket.nextMessage().path("type").asString()).isEqualTo("closed");
    }
  }

  @Test
  void firstMessageMustBeValidHello() {
    String roomId = startDuel();
    var expectedCodeByMessage =
        Map.of(
            "{'id':'j','type':'join'}",
            "BAD_REQUEST",
            "{'type':'hello','token':'wrong'}",
            "BAD_TOKEN");
    expectedCodeByMessage.forEach((message, expectedCode) -> {
      TestSocket socket = anonymous.openSocket(roomId);
      socket.send(message);
      assertThat(socket.nextMessage().path("code").asString()).isEqualTo(expectedCode);
      assertThat(socket.nextMessage().path("type").asString()).isEqualTo("closed");
    });
    assertThat(ada.connect("A".repeat(22)).nextMessage().path("code").asString())
        .isEqualTo("NOT_FOUND");

    TestSocket silentSocket = anonymous.openSocket(roomId);
    clock.advance(WebSocketHandler.HEARTBEAT_INTERVAL_MS);
    assertThat(silentSocket.nextMessage().path("message").asString())
        .isEqualTo("timed out waiting for a hello");
  }

  @Test
  void handshakeNegotiatesNoCompression() throws IOException {
    try (var client = new RawClient(umpire.url())) {
      client.writeText(
          RawClient.buildHandshake(
              ada.createRoom("relay", "{}"),
              "Sec-WebSocket-Extensions: permessage-deflate, x-webkit-deflate-frame\r\n"));
      assertThat(client.readResponseHead()).startsWith("HTTP/1.1 101").doesNotContain("deflate");
    }
  }

  @Test
  void handshakeAnswersTheKeyAndKeepsAHelloThatArrivesWithIt() throws IOException {
    try (var client = new RawClient(umpire.url())) {
      client.writeBytes(
          RawClient.buildHandshake(ada.createRoom("relay", "{}"), "")
                  .replace("AAAAAAAAAAAAAAAAAAAAAA==", "dGhlIHNhbXBsZSBub25jZQ==")
              + RawClient.buildFrame(true, RawClient.TEXT, "{\"type\":\"hello\"}"));

      // The example in RFC 6455, 1.3.
      assertThat(client.readResponseHead()).contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
      assertThat(client.readOpcode()).isEqualTo(RawClient.TEXT);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Sec-WebSocket-Key", "Connection"})
  void handshakeWithoutARequiredHeaderIsRefused(String header) throws IOException {
    try (var client = new RawClient(umpire.url())) {
      client.writeText(
          RawClient.buildHandshake(ada.createRoom("relay", "{}"), "").replace(header, "X-Other"));

      assertThat(client.readResponseHead()).startsWith("HTTP/1.1 400");
    }
  }

  @Test
  void silentPlayerIsDroppedWithinTwelveSecondsOfWhichNineCountAsAbsence() throws IOException {
    String roomId = startDuel();
    try (var client = new RawClient(umpire.url()).subscribeToRoom(roomId, ada)) {
      clock.advance(4 * WebSocketHandler.SEATED_CHECK_INTERVAL_MS);

      assertThat(client.readOpcode()).isEqualTo(RawClient.PING);
      assertThat(client.readToEnd()).isEmpty();
      assertThat(bo.getRoom(roomId).getField("/match/absences/0/timeLeftMs")).isEqualTo("21000");
    }
  }

  @Test
  void twoCloseFramesGetOneCloseFrame() throws IOException {
    try (var client =
        new RawClient(umpire.url()).subscribeToRoom(ada.createRoom("relay", "{}"), ada)) {
      client.writeBytes(RawClient.buildFrame(true, RawClient.CLOSE, "").repeat(2));

      assertThat(client.readOpcode()).isEqualTo(RawClient.CLOSE);
      assertThat(client.readToEnd()).isEmpty();
    }
  }

  @Test
  void spectatorThatAnswersPingsStaysAndSilentOneIsDroppedWithinThirtySeconds() throws IOException {
    String roomId = ada.createRoom("relay", "{}");
    ada.sendCommand(roomId, "'type':'leave'").requireSuccess();
    try (var client = new RawClient(umpire.url()).subscribeToRoom(roomId, bo)) {
      for (int i = 0; i < 5; i++) {
        clock.advance(2 * WebSocketHandler.HEARTBEAT_INTERVAL_MS);
        assertThat(client.readOpcode()).isEqualTo(RawClient.PING);
        client.sendFrame(RawClient.PONG, "");
        client.sendFrame(RawClient.PING, "");
        assertThat(client.readOpcode()).isEqualTo(RawClient.PONG);
      }
      clock.advance(30_000);

      assertThat(client.readOpcode()).isEqualTo(RawClient.PING);
      assertThat(client.readToEnd()).isEmpty();
    }
  }

  @Test
  void clientThatStopsReadingIsDroppedAndOthersContinue() throws IOException {
    restartServer(builder -> builder.rateScale(1000));
    String roomId = ada.createRoom("relay", "{}");
    TestSocket sender = bo.connect(roomId);
    sender.sendCommand(JOIN_COMMAND);
    String signal = "'type':'signal','event':'e','payload':'" + "x".repeat(16_000) + "'";

    try (var stalledClient = new RawClient(umpire.url()).subscribeToRoom(roomId, ada)) {
      for (int i = 0; i < 1000; i++) {
        assertThat(sender.sendCommand(signal).has("ack")).isTrue();
      }

      assertThat(stalledClient.readToEnd().length()).isLessThan(8_000_000);
    }
    assertThat(bo.getRoom(roomId).getField("/room/seats/0/online")).isEqualTo("false");
  }
}
