package umpire.server.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.unix.Socket;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import umpire.engine.spi.EventLoop;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/** Writes frames to one WebSocket, and closes it. Unless noted, any thread may call a method. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the connection.
final class SocketWriter {

  private final Channel channel;
  private final EventLoop loop;
  private final ServerMetrics metrics;
  private boolean closeFrameSent;

  SocketWriter(Channel channel, EventLoop loop, ServerMetrics metrics) {
    this.channel = channel;
    this.loop = loop;
    this.metrics = metrics;
  }

  /** Nothing may modify {@code payload} afterwards. */
  void writeFrame(Opcode opcode, byte[] payload) {
    EventExecutor executor = channel.eventLoop();
    if (executor.inEventLoop()) {
      MessageBuffer.getCurrent().addFrame(this, opcode, payload, executor);
    } else {
      executor.execute(() -> writeFrame(opcode, payload));
    }
  }

  /**
   * Writes the framed messages in the native buffer {@code bytes}, and clears it. If nothing is
   * queued, they go straight to the kernel, which saves Netty's allocation, queue and pipeline.
   * Only the socket's thread may call this method.
   */
  void drainBuffer(ByteBuffer bytes) {
    bytes.flip();
    if (channel instanceof EpollSocketChannel socket
        && channel.isActive()
        && channel.unsafe().outboundBuffer().totalPendingWriteBytes() == 0) {
      try {
        bytes.position(((Socket) socket.fd()).send(bytes, 0, bytes.limit()));
      } catch (IOException _) {
        // The pipeline's write fails too, and closes the channel.
      }
    }
    ByteBuf unsent = null;
    try {
      if (bytes.hasRemaining()) {
        unsent = channel.alloc().ioBuffer(bytes.remaining()).writeBytes(bytes);
      }
    } finally {
      // A write to the pipeline can make its handlers add another message.
      bytes.clear();
    }
    if (unsent != null) {
      writeToPipeline(unsent);
    }
  }

  /** Drops the connection if its write buffer is full. Only the socket's thread may call this. */
  void writeToPipeline(ByteBuf message) {
    if (channel.isWritable()) {
      channel.writeAndFlush(message, channel.voidPromise());
    } else {
      message.release();
      dropConnection(DropReason.BACKLOG);
    }
  }

  /**
   * Writes a close frame unless one was written: both ends can close at once, and a second frame
   * would violate the protocol. Only the socket's thread may call this method.
   */
  void writeCloseFrame(WebSocketCloseStatus status) {
    if (!closeFrameSent) {
      closeFrameSent = true;
      byte[] reason = status.reasonText().getBytes(StandardCharsets.UTF_8);
      writeFrame(
          Opcode.CLOSE,
          ByteBuffer.allocate(Short.BYTES + reason.length)
              .putShort((short) status.code())
              .put(reason)
              .array());
      MessageBuffer.getCurrent().flush();
    }
  }

  /** Writes a close frame and closes. It does not wait for the peer, which may not be reading. */
  void closeSocket(WebSocketCloseStatus status) {
    loop.execute(() -> {
      if (channel.isActive()) {
        writeCloseFrame(status);
        channel.close();
      }
    });
  }

  /** Closes the connection without a close frame. */
  void dropConnection(DropReason reason) {
    loop.execute(() -> {
      if (channel.isActive()) {
        metrics.recordDrop(reason);
        channel.close();
      }
    });
  }
}
