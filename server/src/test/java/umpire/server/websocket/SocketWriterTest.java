package umpire.server.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.server.metrics.ServerMetrics;
import umpire.testkit.fake.FakeEventLoop;

class SocketWriterTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 125, 126, 65_535, 65_536})
  void nettysDecoderReadsAMessageAtEachLengthBoundary(int length) {
    var server = new EmbeddedChannel();
    var client = new EmbeddedChannel(new WebSocket13FrameDecoder(false, false, 1 << 20));
    var writer = new SocketWriter(server, new FakeEventLoop(), new ServerMetrics());
    byte[] payload = "x".repeat(length).getBytes(UTF_8);

    for (boolean binary : List.of(false, true)) {
      writer.writeFrame(binary ? Opcode.BINARY : Opcode.TEXT, payload);
      server.runPendingTasks();
      while (!server.outboundMessages().isEmpty()) {
        client.writeInbound(server.<ByteBuf>readOutbound());
      }

      WebSocketFrame frame = client.readInbound();
      assertThat(frame)
          .isInstanceOf(binary ? BinaryWebSocketFrame.class : TextWebSocketFrame.class);
      assertThat(frame.isFinalFragment()).isTrue();
      assertThat(ByteBufUtil.getBytes(frame.content())).isEqualTo(payload);
      frame.release();
    }
  }

  @Test
  void consecutiveMessagesShareAWriteAndPrecedeALaterCloseFrame() {
    var first = new EmbeddedChannel();
    var second = new EmbeddedChannel();
    var firstWriter = new SocketWriter(first, new FakeEventLoop(), new ServerMetrics());
    var secondWriter = new SocketWriter(second, new FakeEventLoop(), new ServerMetrics());

    firstWriter.writeFrame(Opcode.BINARY, new byte[] {1});
    firstWriter.writeFrame(Opcode.BINARY, new byte[] {2});
    secondWriter.writeFrame(Opcode.BINARY, new byte[] {3});
    secondWriter.writeCloseFrame(WebSocketCloseStatus.NORMAL_CLOSURE);

    assertThat(ByteBufUtil.hexDump(first.<ByteBuf>readOutbound())).isEqualTo("820101820102");
    assertThat(ByteBufUtil.hexDump(second.<ByteBuf>readOutbound()))
        .isEqualTo(
            "820103"
                + "880503e8427965"); // The close frame has the status 1000 and the reason "Bye".
  }
}
