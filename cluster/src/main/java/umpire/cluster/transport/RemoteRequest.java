package umpire.cluster.transport;

import java.util.Optional;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.FrameFormat;
import umpire.engine.spi.QueueRequest;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardRequest;

/**
 * A request in transit to a shard. Of the request's channel, only the guest and the frame format
 * are transmitted.
 *
 * @param targetId the id of a room or a matchmaking queue
 */
record RemoteRequest(String targetId, ShardRequest request) {
  /**
   * The serialized form of a channel. The {@link ShardEndpoint} replaces it with a proxy.
   *
   * @param format present if the channel is an {@link EncodedChannel}
   */
  record ChannelStub(Optional<Guest> guest, Optional<FrameFormat> format) implements ClientChannel {
    @Override
    public void send(Message message) {
      throw new IllegalStateException("a request in transit cannot receive a reply");
    }
  }

  static RemoteRequest of(String targetId, ShardRequest request) {
    Optional<FrameFormat> format =
        request instanceof RoomRequest.Connect && request.channel() instanceof EncodedChannel socket
            ? Optional.of(socket.getFrameFormat())
            : Optional.empty();
    var stub = new ChannelStub(request.channel().guest(), format);
    return new RemoteRequest(targetId, request.withChannel(stub));
  }

  /** Returns whether {@code reply} ends the stream that {@code openingRequest} opened. */
  static boolean isLastReply(ShardRequest openingRequest, Message reply) {
    return switch (openingRequest) {
      case RoomRequest.Unary _, QueueRequest _ -> true;
      case RoomRequest.Streaming _ ->
          reply instanceof Message.Failure failure && failure.id().isEmpty();
      case RoomRequest.FollowUp followUp ->
          throw new IllegalArgumentException(
              followUp.getClass().getSimpleName() + " does not open a stream");
    };
  }
}
