package umpire.server.websocket;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import umpire.server.connection.BacklogTracker;
import umpire.server.limit.MessageSizeLimit;

/**
 * Joins the fragments of a WebSocket message, checks that a text is UTF-8, and reports consumed
 * bytes to the {@link BacklogTracker}. Frame headers count toward the size limit, which bounds the
 * number of empty fragments.
 */
final class FrameAggregator extends ChannelInboundHandlerAdapter {
  private static final int MAX_WIRE_BYTES = 2 * MessageSizeLimit.MAX_BYTES;

  private final BacklogTracker backlog;
  private @Nullable ByteArrayOutputStream fragments;
  private int wireBytes;
  private boolean isText;

  FrameAggregator(BacklogTracker backlog) {
    this.backlog = backlog;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    var frame = (WebSocketFrame) message;
    int payloadBytes = frame.content().readableBytes();
    // A client's frame has a mask and the shortest possible length field (RFC 6455, 5.2).
    int frameBytes = payloadBytes + (payloadBytes < 126 ? 6 : 8);
    if (frame instanceof PingWebSocketFrame
        || frame instanceof PongWebSocketFrame
        || frame instanceof CloseWebSocketFrame) {
      backlog.consumeBytes(frameBytes);
      context.fireChannelRead(frame);
      return;
    }
    wireBytes += frameBytes;
    if (!(frame instanceof ContinuationWebSocketFrame)) {
      isText = frame instanceof TextWebSocketFrame;
    }
    WebSocketFrame completeMessage =
        frame.isFinalFragment() && fragments == null ? frame : appendFragment(frame);
    if (completeMessage != null) {
      backlog.completeMessage(wireBytes);
      wireBytes = 0;
      if (isText && !ByteBufUtil.isText(completeMessage.content(), StandardCharsets.UTF_8)) {
        completeMessage.release();
        throw new CorruptedWebSocketFrameException(
            WebSocketCloseStatus.INVALID_PAYLOAD_DATA, "a text message is not UTF-8");
      }
      context.fireChannelRead(completeMessage);
    }
  }

  /** Returns the complete message if {@code fragment} is its last, and null otherwise. */
  private @Nullable WebSocketFrame appendFragment(WebSocketFrame fragment) {
    byte[] payload = ByteBufUtil.getBytes(fragment.content());
    fragment.release();
    ByteArrayOutputStream buffer = fragments == null ? new ByteArrayOutputStream() : fragments;
    fragments = buffer;
    if (buffer.size() + payload.length > MessageSizeLimit.MAX_BYTES || wireBytes > MAX_WIRE_BYTES) {
      wireBytes = MAX_WIRE_BYTES; // Every later fragment then exceeds the limit too.
      throw new TooLongFrameException();
    }
    buffer.writeBytes(payload);
    if (!fragment.isFinalFragment()) {
      return null;
    }
    fragments = null;
    return new TextWebSocketFrame(Unpooled.wrappedBuffer(buffer.toByteArray()));
  }
}
