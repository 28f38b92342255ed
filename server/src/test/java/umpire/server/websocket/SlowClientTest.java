package umpire.server.websocket;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.server.RawClient.CONTINUATION;
import static umpire.server.RawClient.PING;
import static umpire.server.RawClient.PONG;
import static umpire.server.RawClient.TEXT;
import static umpire.server.RawClient.buildFrame;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.server.limit.Quota;
import umpire.testkit.network.TestSocket;

/** Sockets that send or read slowly, or whose frames would make the server buffer without bound. */
class SlowClientTest extends ServerTestBase {
  String roomId;

  @BeforeEach
  void createRoom() {
    roomId = ada.createRoom("relay", "{}");
  }

  @Test
  void fragmentedMessageIsAcceptedButUnfinishedMessageTimesOut() throws IOException {
    // A seated player would be pinged during a heartbeat interval.
    ada.sendCommand(roomId, "'type':'leave'").requireSuccess();
    try (var client = openRawSocket()) {
      for (int message = 0; message < 4; message++) {
        writeAndAwaitRead(client, buildFrame(false, TEXT, "{\"type\":"));
        advanceOneHeartbeat();
        client.writeBytes(buildFrame(true, CONTINUATION, "\"ping\"}"));
        assertThat(client.readOpcode()).isEqualTo(TEXT);
      }
      writeAndAwaitRead(client, buildFrame(false, TEXT, "{"));
      for (int heartbeat = 0; heartbeat < 3; heartbeat++) {
        writeAndAwaitRead(client, buildFrame(false, CONTINUATION, " "));
        advanceOneHeartbeat();
      }
      assertThat(client.readToEnd()).isEmpty();
    }
  }

  @Test
  void frameSentOneBytePerHeartbeatTimesOut() throws IOException {
    try (var client = openRawSocket()) {
      for (char frameByte : buildFrame(true, TEXT, " ".repeat(100)).substring(0, 3).toCharArray()) {
        client.writeBytes(String.valueOf(frameByte));
        advanceOneHeartbeat();
      }
      client.awaitDisconnect();
    }
  }

  @Test
  void emptyFragmentsCountTowardMessageSize() throws IOException {
    try (var client = openRawSocket()) {
      client.writeBytes(
          buildFrame(false, TEXT, "") + buildFrame(false, CONTINUATION, "").repeat(32 * 1024 / 6));
      assertThat(client.readToEnd()).contains("TOO_LARGE");
    }
  }

  @Test
  void pingsAreRateLimitedSoPongsCannotAccumulate() throws IOException {
    try (var client = openRawSocket()) {
      String output = client.writeBytes(buildFrame(true, PING, "pp").repeat(300)).readToEnd();
      assertThat(output.split("pp")).as("the hello counts as a message").hasSize(200);
      assertThat(output).contains("RATE_LIMITED");
    }
  }

  @Test
  void outboundTrafficDoesNotKeepSilentPeerAlive() throws IOException {
    TestSocket sender = subscribeToRoom(bo, roomId);
    sender.sendCommand(JOIN_COMMAND);
    try (var client = openRawSocket()) {
      for (int heartbeat = 0; heartbeat < 3; heartbeat++) {
        assertThat(sender.sendCommand("'type':'chat','text':'hello?'").has("ack")).isTrue();
        advanceOneHeartbeat();
      }
      assertThat(client.readToEnd()).contains("hello?");
    }
  }

  @Test
  void peerThatWritesButNeverReadsIsDroppedBelowWriteBufferLimit() throws Exception {
    restartServer(builder -> builder.rateScale(1000));
    createRoom();
    Quota queuedBytes = getQuotas().queuedBytesByAddress;
    TestSocket sender = subscribeToRoom(bo, roomId);
    sender.sendCommand(JOIN_COMMAND);
    try (var client = openRawSocket()) {
      // The kernel buffers several megabytes first, and occasionally accepts more.
      while (queuedBytes.getTotalUsage() < 600_000) {
        sender.sendCommand("'type':'signal','event':'e','payload':'" + "x".repeat(16_000) + "'");
      }
      for (int heartbeat = 0; heartbeat < 3; heartbeat++) {
        client.sendFrame(
            TEXT, "{\"id\":\"" + heartbeat + "\",\"type\":\"chat\",\"text\":\"here\"}");
        sender.waitUntil("/chat/0/text", "here");
        awaitServerRead(sender);
        advanceOneHeartbeat();
      }
      sender.waitUntil("/room/seats/0/online", false);
      waitUntil(() -> queuedBytes.getTotalUsage() == 0);
    }
  }

  private RawClient openRawSocket() throws IOException {
    return new RawClient(umpire.url()).subscribeToRoom(roomId, ada);
  }

  private void advanceOneHeartbeat() {
    clock.advance(WebSocketHandler.HEARTBEAT_INTERVAL_MS);
  }

  /** Writes {@code bytes} and then a ping, whose pong shows that the server has read them. */
  private static void writeAndAwaitRead(RawClient client, String bytes) throws IOException {
    client.writeBytes(bytes + buildFrame(true, PING, ""));
    assertThat(client.readOpcode()).isEqualTo(PONG);
  }
}
