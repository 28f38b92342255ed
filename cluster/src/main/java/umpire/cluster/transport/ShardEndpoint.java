package umpire.cluster.transport;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.FrameFormat;
import umpire.engine.spi.QueueRequest;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardRequest;

/**
 * The shard's end of a connection from one {@link ShardClient}. It presents each stream to the
 * rooms as a {@link ClientChannel}. It is confined to its event loop.
 */
public final class ShardEndpoint implements SequencedChannel.Listener {
  private static final Logger LOG = LoggerFactory.getLogger(ShardEndpoint.class);

  private final RoomRouter shard;
  private final EventLoop loop;
  private final Runnable closeCallback;
  private final SequencedChannel connection;
  private final Map<Long, ChannelProxy> proxiesByStreamId = new HashMap<>();
  private @Nullable Runnable releaseHold;

  /**
   * Accepts a connection.
   *
   * @param firstPacket identifies the connection. The caller must still pass it to {@link #receive}
   * @param sender sends a packet to the client
   */
  public ShardEndpoint(
      Packet firstPacket,
      RoomRouter shard,
      EventLoop loop,
      Consumer<Packet> sender,
      Runnable closeCallback) {
    this.shard = shard;
    this.loop = loop;
    this.closeCallback = closeCallback;
    connection =
        new SequencedChannel(
            firstPacket.shardIndex(), firstPacket.connectionId(), loop, sender, this);
  }

  public void receive(Packet packet) {
    releaseActiveTime();
    connection.receive(packet);
  }

  /** Sends the queued replies, and closes the connection. */
  public void close() {
    connection.close();
  }

  @Override
  public void onMessage(long streamId, byte[] message) {
    try {
      dispatch(streamId, WireFormat.REQUEST_CODEC.read(message));
    } catch (InvalidJsonException _) {
      LOG.error("cannot decode a request from another node; check that all run the same version");
      sendReply(streamId, Refusal.unavailable().toFinalFailure());
      Optional.ofNullable(proxiesByStreamId.remove(streamId)).ifPresent(ChannelProxy::reportLoss);
    }
  }

  /**
   * Freezes this node's match clocks, because the peer's players cannot be heard. If it stays
   * silent, the connection closes, and only their rooms remain paused.
   */
  @Override
  public void onPeerSilent() {
    releaseHold = loop.holdActiveTime();
  }

  @Override
  public void onClose() {
    releaseActiveTime();
    proxiesByStreamId.values().forEach(ChannelProxy::reportLoss);
    proxiesByStreamId.clear();
    closeCallback.run();
  }

  private void releaseActiveTime() {
    if (releaseHold != null) {
      releaseHold.run();
      releaseHold = null;
    }
  }

  private void dispatch(long streamId, RemoteRequest remote) {
    ShardRequest request = remote.request();
    ChannelProxy proxy =
        switch (request) {
          case RoomRequest.ChannelEnd _ -> proxiesByStreamId.remove(streamId);
          case RoomRequest.FollowUp _ -> proxiesByStreamId.get(streamId);
          case RoomRequest.Unary _, RoomRequest.Streaming _, QueueRequest _ ->
              openStream(streamId, remote);
        };
    if (proxy != null) {
      // A socket's guest can be renamed while it is open.
      proxy.guest = request.channel().guest();
      shard.send(remote.targetId(), request.withChannel(proxy));
    }
  }

  private ChannelProxy openStream(long streamId, RemoteRequest opening) {
    var stub = (RemoteRequest.ChannelStub) opening.request().channel();
    ChannelProxy proxy =
        stub.format().isPresent()
            ? new SocketProxy(streamId, opening, stub.format().get())
            : new ChannelProxy(streamId, opening);
    proxiesByStreamId.put(streamId, proxy);
    return proxy;
  }

  private void sendReply(long streamId, Message reply) {
    connection.send(streamId, Message.CODEC.writeBytes(reply));
  }

  private final class SocketProxy extends ChannelProxy implements EncodedChannel {
    private final FrameFormat format;

    SocketProxy(long streamId, RemoteRequest opening, FrameFormat format) {
      super(streamId, opening);
      this.format = format;
    }

    @Override
    public FrameFormat getFrameFormat() {
      return format;
    }

    @Override
    public void sendEncoded(EncodedMessage message) {
      if (proxiesByStreamId.containsKey(streamId)) {
        connection.send(streamId, WireFormat.encodeReply(message));
      }
    }
  }

  private class ChannelProxy implements ClientChannel {
    final long streamId;
    private final RemoteRequest opening;
    private volatile Optional<Guest> guest = Optional.empty();

    ChannelProxy(long streamId, RemoteRequest opening) {
      this.streamId = streamId;
      this.opening = opening;
    }

    @Override
    public Optional<Guest> guest() {
      return guest;
    }

    @Override
    public void send(Message reply) {
      if (proxiesByStreamId.containsKey(streamId)) {
        sendReply(streamId, reply);
        if (RemoteRequest.isLastReply(opening.request(), reply)) {
          proxiesByStreamId.remove(streamId);
        }
      }
    }

    void reportLoss() {
      shard.send(opening.targetId(), new RoomRequest.ChannelLost(this));
    }
  }
}
