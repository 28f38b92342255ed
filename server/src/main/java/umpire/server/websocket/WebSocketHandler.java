package umpire.server.websocket;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.server.connection.BacklogTracker;
import umpire.server.connection.ConnectionEvent;
import umpire.server.http.Failures;
import umpire.server.limit.MessageSizeLimit;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/**
 * Handles the control frames, errors and heartbeat of one WebSocket. It passes each text message to
 * the {@link SocketSession}.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure to close needs no handling.
final class WebSocketHandler extends SimpleChannelInboundHandler<WebSocketFrame> {
  /** A peer that is silent for one whole interval is pinged, and after another one dropped. */
  static final long HEARTBEAT_INTERVAL_MS = 9_000;

  /**
   * Others wait for a seated player, so their silence is checked more often: they are pinged after
   * one such interval, and dropped after two more.
   */
  static final long SEATED_CHECK_INTERVAL_MS = 3_000;

  private static final int SILENT_CHECKS_BEFORE_PING = 2;

  private static final int MAX_STALLED_HEARTBEATS = 2;

  private final SocketSession session;
  private final SocketWriter writer;
  private final BacklogTracker backlog;
  private final EventLoop loop;
  private final ServerMetrics metrics;
  private long msSinceHeartbeat;
  private int silentCheckCount;
  private Runnable cancelHeartbeat = () -> {};

  WebSocketHandler(
      SocketSession session,
      SocketWriter writer,
      BacklogTracker backlog,
      EventLoop loop,
      ServerMetrics metrics) {
    this.session = session;
    this.writer = writer;
    this.backlog = backlog;
    this.loop = loop;
    this.metrics = metrics;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    metrics.recordSocketOpened();
    scheduleCheck(SEATED_CHECK_INTERVAL_MS);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    cancelHeartbeat.run();
    session.disconnectFromRoom();
    metrics.recordSocketClosed();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event == ConnectionEvent.SERVER_STOPPING) {
      // The peer closes the connection. Closing it here with unread input would send a reset,
      // which can discard output that the peer has not read.
      session.disconnectFromRoom();
      writer.writeCloseFrame(WebSocketCloseStatus.SERVICE_RESTART);
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
    silentCheckCount = 0;
    switch (frame) {
      case CloseWebSocketFrame _ -> writer.closeSocket(WebSocketCloseStatus.NORMAL_CLOSURE);
      case PingWebSocketFrame ping -> {
        if (session.admitControlFrame()) {
          writer.writeFrame(Opcode.PONG, ByteBufUtil.getBytes(ping.content()));
        }
      }
      case PongWebSocketFrame _ -> session.admitControlFrame();
      default -> session.handleMessage(ByteBufUtil.getBytes(frame.content()));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    switch (cause) {
      case IOException _, PrematureChannelClosureException _ -> context.channel().close();
      case TooLongFrameException _ -> session.closeWithRefusal(MessageSizeLimit.createRefusal());
      case CorruptedWebSocketFrameException e
          when e.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG) ->
          session.closeWithRefusal(MessageSizeLimit.createRefusal());
      case CorruptedWebSocketFrameException e -> session.closeForProtocolError(e.closeStatus());
      default -> session.closeWithRefusal(Failures.toRefusal(cause));
    }
  }

  /** Uses the active time, so that the server's own stall doesn't count as the peer's silence. */
  private void scheduleCheck(long delayMs) {
    cancelHeartbeat =
        loop.scheduleAtActiveTime(loop.getActiveTime() + delayMs, () -> runCheck(delayMs));
  }

  private void runCheck(long elapsedMs) {
    msSinceHeartbeat = (msSinceHeartbeat + elapsedMs) % HEARTBEAT_INTERVAL_MS;
    boolean isHeartbeat = msSinceHeartbeat == 0;
    boolean seated = session.isSeated();
    scheduleCheck(seated ? SEATED_CHECK_INTERVAL_MS : HEARTBEAT_INTERVAL_MS - msSinceHeartbeat);
    if (isHeartbeat && backlog.recordHeartbeat() > MAX_STALLED_HEARTBEATS) {
      writer.dropConnection(DropReason.SLOW);
    } else if (isHeartbeat && !session.isHelloReceived()) {
      metrics.recordDrop(DropReason.SILENT);
      session.closeWithRefusal(new Refusal(Refusal.BAD_REQUEST, "timed out waiting for a hello"));
    } else if (isHeartbeat || seated) {
      checkSilence(seated);
    }
  }

  private void checkSilence(boolean seated) {
    silentCheckCount++;
    if (silentCheckCount == SILENT_CHECKS_BEFORE_PING) {
      writer.writeFrame(Opcode.PING, new byte[0]);
    } else if (silentCheckCount > SILENT_CHECKS_BEFORE_PING + (seated ? 1 : 0)) {
      session.timeOut((silentCheckCount - 1) * SEATED_CHECK_INTERVAL_MS);
      writer.dropConnection(DropReason.SILENT);
    }
  }
}
