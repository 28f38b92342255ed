package umpire.engine.spi;

/**
 * A request that a shard passes to one of its rooms or matchmaking queues. The names of these
 * records and of their components are the cluster's wire format.
 */
public sealed interface ShardRequest permits RoomRequest, QueueRequest {
  /** The destination of the replies. */
  ClientChannel channel();

  /** Returns a copy of this request whose replies go to {@code channel}. */
  default ShardRequest withChannel(ClientChannel channel) {
    return switch (this) {
      case QueueRequest request -> new QueueRequest(channel, request.rating());
      case RoomRequest.Create request -> new RoomRequest.Create(channel, request.room());
      case RoomRequest.CreateRated request ->
          new RoomRequest.CreateRated(channel, request.game(), request.players());
      case RoomRequest.GetFrame _ -> new RoomRequest.GetFrame(channel);
      case RoomRequest.PeekFrame _ -> new RoomRequest.PeekFrame(channel);
      case RoomRequest.ExecuteCommand request ->
          new RoomRequest.ExecuteCommand(channel, request.command());
      case RoomRequest.ReleaseInventory _ -> new RoomRequest.ReleaseInventory(channel);
      case RoomRequest.CloseRoom _ -> new RoomRequest.CloseRoom(channel);
      case RoomRequest.CancelMatch _ -> new RoomRequest.CancelMatch(channel);
      case RoomRequest.UpdateGuest request ->
          new RoomRequest.UpdateGuest(channel, request.erased());
      case RoomRequest.RemoveChatLine request ->
          new RoomRequest.RemoveChatLine(channel, request.position());
      case RoomRequest.Connect _ -> new RoomRequest.Connect(channel);
      case RoomRequest.Poll _ -> new RoomRequest.Poll(channel);
      case RoomRequest.SocketCommand request ->
          new RoomRequest.SocketCommand(channel, request.command());
      case RoomRequest.Disconnect _ -> new RoomRequest.Disconnect(channel);
      case RoomRequest.ChannelTimeout request ->
          new RoomRequest.ChannelTimeout(channel, request.silentMs());
      case RoomRequest.ChannelLost _ -> new RoomRequest.ChannelLost(channel);
    };
  }
}
