package umpire.cluster.transport;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import umpire.api.Lists;
import umpire.engine.spi.EventLoop;

/**
 * One end of a connection between a node and a shard. It multiplexes one stream for each of that
 * node's client channels.
 *
 * <p>Pekko may lose a message, and limits its size. This class delivers every message in order, or
 * closes at both ends: after a gap in the sequence, or when the peer's heartbeats stop. It is
 * confined to its event loop.
 */
final class SequencedChannel {
  static final long HEARTBEAT_INTERVAL_MS = 500;

  /** A count of local heartbeats, so that a local pause is never mistaken for a failed peer. */
  static final int MAX_MISSED_HEARTBEATS = 8;

  /** Half of Pekko's maximum frame size. */
  static final int MAX_PAYLOAD_BYTES = 128 * 1024;

  interface Listener {
    void onMessage(long streamId, byte[] message);

    /** Is called when a whole heartbeat interval has passed with no packet from the peer. */
    default void onPeerSilent() {}

    /** Is called once, and no message follows it. */
    void onClose();
  }

  private final int shardIndex;
  private final long connectionId;
  private final EventLoop loop;
  private final Consumer<Packet> sender;
  private final Listener listener;
  private final List<byte[]> outboundBatch = new ArrayList<>();
  private final List<ByteBuffer> inboundFragments = new ArrayList<>();
  private long nextOutboundSequence;
  private long nextInboundSequence;
  private int missedHeartbeats;
  private boolean closed;

  SequencedChannel(
      int shardIndex,
      long connectionId,
      EventLoop loop,
      Consumer<Packet> sender,
      Listener listener) {
    this.shardIndex = shardIndex;
    this.connectionId = connectionId;
    this.loop = loop;
    this.sender = sender;
    this.listener = listener;
    loop.schedule(0, this::sendHeartbeat);
  }

  long getConnectionId() {
    return connectionId;
  }

  /** Queues {@code message}. The messages of one iteration of the loop form one batch. */
  void send(long streamId, byte[] message) {
    if (outboundBatch.isEmpty()) {
      loop.execute(this::flush);
    }
    var header = ByteBuffer.allocate(Long.BYTES + Integer.BYTES);
    outboundBatch.add(header.putLong(streamId).putInt(message.length).array());
    outboundBatch.add(message);
  }

  void receive(Packet packet) {
    if (closed || packet.sequence() != nextInboundSequence++) {
      close();
      return;
    }
    missedHeartbeats = 0;
    inboundFragments.add(packet.payload());
    if (!packet.hasMore()) {
      ByteBuffer batch = concat(inboundFragments);
      inboundFragments.clear();
      while (batch.hasRemaining() && !closed) {
        long streamId = batch.getLong();
        byte[] message = new byte[batch.getInt()];
        batch.get(message);
        listener.onMessage(streamId, message);
      }
    }
  }

  /** Sends the queued messages, and closes both ends. */
  void close() {
    if (!closed) {
      flush();
      closed = true;
      sender.accept(Packet.createClose(shardIndex, connectionId));
      listener.onClose();
    }
  }

  private void sendHeartbeat() {
    if (++missedHeartbeats > MAX_MISSED_HEARTBEATS) {
      close();
    } else if (!closed) {
      if (missedHeartbeats == 2) {
        listener.onPeerSilent();
      }
      sendBatch(ByteBuffer.allocate(0));
      loop.schedule(HEARTBEAT_INTERVAL_MS, this::sendHeartbeat);
    }
  }

  private void flush() {
    if (!closed && !outboundBatch.isEmpty()) {
      sendBatch(concat(Lists.map(outboundBatch, ByteBuffer::wrap)));
    }
    outboundBatch.clear();
  }

  private void sendBatch(ByteBuffer batch) {
    int offset = 0;
    do {
      ByteBuffer payload = batch.slice(offset, Math.min(MAX_PAYLOAD_BYTES, batch.limit() - offset));
      offset += payload.limit();
      boolean hasMore = offset < batch.limit();
      sender.accept(new Packet(shardIndex, connectionId, nextOutboundSequence++, hasMore, payload));
    } while (offset < batch.limit());
  }

  private static ByteBuffer concat(List<ByteBuffer> buffers) {
    var result = ByteBuffer.allocate(buffers.stream().mapToInt(ByteBuffer::remaining).sum());
    buffers.forEach(result::put);
    return result.flip();
  }
}
