package umpire.server.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.util.concurrent.FastThreadLocal;
import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Frames the outgoing messages of one event loop's sockets (RFC 6455, 5.2), in one reused native
 * buffer. Consecutive messages for a socket go out in one system call: when another socket gets a
 * message, or else after the loop's current tasks.
 */
final class MessageBuffer {
  private static final int CAPACITY = 64 << 10;
  private static final int FINAL_FRAGMENT = 0x80;

  private static final int LENGTH_IN_16_BITS = 126;
  private static final int LENGTH_IN_64_BITS = 127;
  private static final int MAX_HEADER_BYTES = 10;

  private static final FastThreadLocal<MessageBuffer> CURRENT =
      new FastThreadLocal<>() {
        @Override
        protected MessageBuffer initialValue() {
          return new MessageBuffer();
        }
      };

  private final ByteBuffer buffer = ByteBuffer.allocateDirect(CAPACITY);
  private @Nullable SocketWriter recipient;

  private MessageBuffer() {}

  static MessageBuffer getCurrent() {
    return CURRENT.get();
  }

  /** {@code loop} is the calling thread's. */
  void addFrame(SocketWriter writer, Opcode opcode, byte[] payload, Executor loop) {
    if (recipient == null) {
      loop.execute(this::flush);
    }
    while (recipient != null
        && (!recipient.equals(writer) || buffer.remaining() < MAX_HEADER_BYTES + payload.length)) {
      flush();
    }
    recipient = writer;
    buffer.put((byte) (FINAL_FRAGMENT | opcode.code));
    if (payload.length < LENGTH_IN_16_BITS) {
      buffer.put((byte) payload.length);
    } else if (payload.length <= 0xffff) {
      buffer.put((byte) LENGTH_IN_16_BITS).putShort((short) payload.length);
    } else {
      buffer.put((byte) LENGTH_IN_64_BITS).putLong(payload.length);
    }
    if (payload.length <= buffer.remaining()) {
      buffer.put(payload);
    } else {
      // The header and the payload go in one write, so that nothing can come between them.
      ByteBuf header = Unpooled.copiedBuffer(buffer.flip());
      buffer.clear();
      recipient = null;
      writer.writeToPipeline(Unpooled.wrappedBuffer(header, Unpooled.wrappedBuffer(payload)));
    }
  }

  /** Writes the buffered messages now. */
  void flush() {
    SocketWriter writer = recipient;
    recipient = null;
    if (writer != null) {
      writer.drainBuffer(buffer);
    }
  }
}
