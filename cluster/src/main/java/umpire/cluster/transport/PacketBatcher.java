package umpire.cluster.transport;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import umpire.engine.spi.EventLoop;

/**
 * Joins the packets that one event loop sends to each node during one iteration, because a Pekko
 * message costs far more than its bytes. It is confined to that loop.
 *
 * @param <P> the address of a node
 */
public final class PacketBatcher<P> {
  private static final class PendingBatch {
    final List<Packet> packets = new ArrayList<>();
    int byteCount;
  }

  private final EventLoop loop;
  private final BiConsumer<P, PacketBatch> sender;
  private final Map<P, PendingBatch> batchesByPeer = new LinkedHashMap<>();

  public PacketBatcher(EventLoop loop, BiConsumer<P, PacketBatch> sender) {
    this.loop = loop;
    this.sender = sender;
  }

  public void send(P peer, Packet packet) {
    if (batchesByPeer.isEmpty()) {
      loop.execute(this::flush);
    }
    PendingBatch batch = batchesByPeer.computeIfAbsent(peer, _ -> new PendingBatch());
    int packetBytes = PacketSerializer.getEncodedSize(packet);
    if (batch.byteCount > 0 && batch.byteCount + packetBytes > SequencedChannel.MAX_PAYLOAD_BYTES) {
      sendBatch(peer, batch);
    }
    batch.packets.add(packet);
    batch.byteCount += packetBytes;
  }

  private void flush() {
    batchesByPeer.forEach(this::sendBatch);
    batchesByPeer.clear();
  }

  private void sendBatch(P peer, PendingBatch batch) {
    sender.accept(peer, new PacketBatch(List.copyOf(batch.packets)));
    batch.packets.clear();
    batch.byteCount = 0;
  }
}
