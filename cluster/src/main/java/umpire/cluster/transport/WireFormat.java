package umpire.cluster.transport;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import umpire.engine.json.JsonCodec;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedMessage;

/** The encoding of the messages between nodes. */
public final class WireFormat {
  /**
   * Only nodes of the same version form a cluster. Increment it when a released node could no
   * longer exchange messages with this one: after any change to the names or types in requests and
   * replies, to the encoding of packets, or to the assignment of rooms to shards.
   */
  public static final int VERSION = 2;

  static final JsonCodec<RemoteRequest> REQUEST_CODEC =
      JsonCodec.of(RemoteRequest.class, ClientChannel.class, RemoteRequest.ChannelStub.class);
  // A reply is a message in JSON, or an encoded message after one byte of these flags.
  private static final int BINARY = 1;
  private static final int SEATED = 2;

  private WireFormat() {}

  static byte[] encodeReply(EncodedMessage message) {
    return ByteBuffer.allocate(1 + message.payload().length)
        .put((byte) ((message.binary() ? BINARY : 0) | (message.seated() ? SEATED : 0)))
        .put(message.payload())
        .array();
  }

  /** Returns the message that {@link #encodeReply} encoded, or empty if {@code reply} is JSON. */
  static Optional<EncodedMessage> findEncodedMessage(byte[] reply) {
    return reply[0] == '{'
        ? Optional.empty()
        : Optional.of(
            new EncodedMessage(
                Arrays.copyOfRange(reply, 1, reply.length),
                (reply[0] & BINARY) != 0,
                (reply[0] & SEATED) != 0));
  }
}
