package umpire.cluster.transport;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sends the packets of one {@link ShardClient} straight to the node that runs its shard. For each
 * new connection it first locates that node through Pekko, and holds the packets meanwhile, so that
 * they all take one path and stay in order. It is confined to the client's event loop.
 *
 * @param <P> the address of a node
 */
public final class ShardRoute<P> {
  private final Consumer<Packet> locator;
  private final PacketBatcher<P> batcher;
  private final List<Packet> heldPackets = new ArrayList<>();
  private long connectionId;
  private @Nullable P peer;

  /** {@code locator} sends a packet to the shard, on whichever node Pekko runs it. */
  public ShardRoute(Consumer<Packet> locator, PacketBatcher<P> batcher) {
    this.locator = locator;
    this.batcher = batcher;
  }

  /**
   * While the node is unknown, each packet asks again. Heartbeats therefore retry a lost request.
   */
  public void send(Packet packet) {
    if (packet.connectionId() != connectionId) {
      connectionId = packet.connectionId();
      peer = null;
      heldPackets.clear();
    }
    if (peer != null) {
      batcher.send(peer, packet);
    } else if (packet.isClose()) {
      heldPackets.clear();
    } else {
      heldPackets.add(packet);
      locator.accept(Packet.createLocate(packet.shardIndex(), connectionId));
    }
  }

  /** Handles the reply to a locate packet, which came from {@code node}. */
  public void receiveLocation(Packet reply, P node) {
    if (peer == null && reply.connectionId() == connectionId) {
      peer = node;
      heldPackets.forEach(packet -> batcher.send(node, packet));
      heldPackets.clear();
    }
  }
}
