package umpire.cluster.transport;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardRequest;

/**
 * A {@link ShardClient}'s connection to a shard on its own node. Requests and replies are passed as
 * objects. It tracks the open streams only to end them when it closes. It is confined to the
 * client's event loop, and the shard's loop calls its reply channels.
 */
final class LocalConnection {
  /** {@code channel} is the one that the shard has. */
  private record Stream(String targetId, ClientChannel channel) {}

  private final RoomRouter shard;
  private final Map<ClientChannel, Stream> streamsByChannel = new ConcurrentHashMap<>();

  LocalConnection(RoomRouter shard) {
    this.shard = shard;
  }

  /** Returns false, having sent nothing, for a follow-up whose stream is not open here. */
  boolean trySend(String targetId, ShardRequest request) {
    ClientChannel channel = request.channel();
    Stream stream;
    if (request instanceof RoomRequest.ChannelEnd) {
      stream = streamsByChannel.remove(channel);
    } else if (request instanceof RoomRequest.FollowUp) {
      stream = streamsByChannel.get(channel);
    } else {
      boolean isStreaming = request instanceof RoomRequest.Streaming;
      stream = new Stream(targetId, isStreaming ? channel : new UnaryChannel(channel));
      streamsByChannel.put(channel, stream);
    }
    if (stream != null) {
      shard.send(targetId, request.withChannel(stream.channel));
    }
    return stream != null;
  }

  /** Ends each open stream with {@code UNAVAILABLE}. Its room sees a lost channel. */
  void close() {
    for (Stream stream : streamsByChannel.values()) {
      shard.send(stream.targetId, new RoomRequest.ChannelLost(stream.channel));
      stream.channel.send(Refusal.unavailable().toFinalFailure());
    }
    streamsByChannel.clear();
  }

  /** Ends its stream at the first reply. */
  private final class UnaryChannel implements ClientChannel {
    private final ClientChannel target;

    UnaryChannel(ClientChannel target) {
      this.target = target;
    }

    @Override
    public Optional<Guest> guest() {
      return target.guest();
    }

    @Override
    public void send(Message reply) {
      if (streamsByChannel.remove(target) != null) {
        target.send(reply);
      }
    }
  }
}
