package umpire.cluster.transport;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardRequest;

/**
 * Sends a node's requests to one shard, on whichever node that runs. When the connection closes,
 * each open stream gets {@code UNAVAILABLE} and a new connection is opened. Its heartbeats also
 * make Pekko start a shard that is not running. It is confined to its event loop.
 */
public final class ShardClient implements SequencedChannel.Listener {
  private static final Logger LOG = LoggerFactory.getLogger(ShardClient.class);
  private static final long RECONNECT_DELAY_MS = 200;

  private final int shardIndex;
  private final EventLoop loop;
  private final LongSupplier connectionIds;
  private final Consumer<Packet> sender;
  private final Map<Long, ShardRequest> openingRequestsByStreamId = new HashMap<>();
  private final Map<ClientChannel, Long> streamIdsByChannel = new HashMap<>();
  private final CompletableFuture<Void> connected = new CompletableFuture<>();
  private @Nullable SequencedChannel connection;
  private @Nullable LocalConnection localConnection;
  private long lastStreamId;
  private boolean closed;

  /**
   * Creates a client that is not yet connected.
   *
   * @param connectionIds supplies ids that are unique across the cluster
   * @param sender sends a packet to the shard
   */
  public ShardClient(
      int shardIndex, EventLoop loop, LongSupplier connectionIds, Consumer<Packet> sender) {
    this.shardIndex = shardIndex;
    this.loop = loop;
    this.connectionIds = connectionIds;
    this.sender = sender;
  }

  /** Any thread may call this method. */
  public EventLoop getLoop() {
    return loop;
  }

  /** Completes when the shard first responds. Any thread may call this method. */
  public CompletableFuture<Void> whenConnected() {
    return connected;
  }

  /** Opens a connection, unless one is open or this client is closed. */
  public void connect() {
    if (connection == null && !closed) {
      connection = new SequencedChannel(shardIndex, connectionIds.getAsLong(), loop, sender, this);
    }
  }

  /**
   * Sends later streams straight to {@code shard}, which runs on this node. Any thread may call
   * this method.
   *
   * @return an action that ends those streams, to run on any thread once the shard has stopped
   */
  public Runnable attachLocalShard(RoomRouter shard) {
    var attached = new LocalConnection(shard);
    loop.execute(() -> {
      closeLocalConnection();
      localConnection = closed ? null : attached;
    });
    return () ->
        loop.execute(() -> {
          if (attached.equals(localConnection)) {
            closeLocalConnection();
          }
        });
  }

  public void send(String targetId, ShardRequest request) {
    if (localConnection != null && localConnection.trySend(targetId, request)) {
      return;
    }
    Long streamId =
        request instanceof RoomRequest.FollowUp
            ? streamIdsByChannel.get(request.channel())
            : openStream(request);
    if (streamId == null) {
      return;
    }
    connect();
    if (connection == null) {
      failOpenStreams();
      return;
    }
    connection.send(
        streamId, WireFormat.REQUEST_CODEC.writeBytes(RemoteRequest.of(targetId, request)));
    if (request instanceof RoomRequest.ChannelEnd) {
      removeStream(streamId);
    }
  }

  public void receive(Packet packet) {
    if (connection != null && connection.getConnectionId() == packet.connectionId()) {
      connection.receive(packet);
      if (connection != null) {
        connected.complete(null);
      }
    }
  }

  /** Closes permanently. The rooms see a lost node, and not players who disconnected. */
  public void close() {
    closed = true;
    closeLocalConnection();
    if (connection != null) {
      connection.close();
    }
  }

  @Override
  public void onMessage(long streamId, byte[] message) {
    ShardRequest opening = openingRequestsByStreamId.get(streamId);
    if (opening == null) {
      return;
    }
    Optional<EncodedMessage> encoded = WireFormat.findEncodedMessage(message);
    if (encoded.isPresent()) {
      ((EncodedChannel) opening.channel()).sendEncoded(encoded.get());
      return;
    }
    Message reply = decodeReply(message);
    if (RemoteRequest.isLastReply(opening, reply)) {
      removeStream(streamId);
    }
    opening.channel().send(reply);
  }

  @Override
  public void onClose() {
    connection = null;
    failOpenStreams();
    if (!closed) {
      loop.schedule(RECONNECT_DELAY_MS, this::connect);
    }
  }

  private void closeLocalConnection() {
    if (localConnection != null) {
      localConnection.close();
      localConnection = null;
    }
  }

  private Long openStream(ShardRequest opening) {
    Long streamId = ++lastStreamId;
    openingRequestsByStreamId.put(streamId, opening);
    streamIdsByChannel.put(opening.channel(), streamId);
    return streamId;
  }

  private void removeStream(long streamId) {
    ShardRequest opening = requireNonNull(openingRequestsByStreamId.remove(streamId));
    streamIdsByChannel.remove(opening.channel(), streamId);
  }

  private void failOpenStreams() {
    List<ShardRequest> openings = List.copyOf(openingRequestsByStreamId.values());
    openingRequestsByStreamId.clear();
    streamIdsByChannel.clear();
    openings.forEach(opening -> opening.channel().send(Refusal.unavailable().toFinalFailure()));
  }

  private Message decodeReply(byte[] message) {
    try {
      return Message.CODEC.read(message);
    } catch (InvalidJsonException _) {
      LOG.error(
          "cannot decode a reply from shard {}; check that all nodes run the same version",
          shardIndex);
      return Refusal.unavailable().toFinalFailure();
    }
  }
}
