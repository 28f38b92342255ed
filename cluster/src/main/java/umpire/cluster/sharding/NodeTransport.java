package umpire.cluster.sharding;

import static java.util.Objects.requireNonNull;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Props;
import umpire.cluster.transport.Packet;
import umpire.cluster.transport.PacketBatch;
import umpire.cluster.transport.PacketBatcher;
import umpire.cluster.transport.ShardClient;
import umpire.cluster.transport.ShardRoute;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.ShardHost;

/**
 * This node's end of the traffic between clients and shards. It has a {@link ShardClient} for each
 * shard, and passes each arriving packet to the event loop of its client or its shard. Any thread
 * may use it.
 */
final class NodeTransport {
  private record LocalShard(EventLoop loop, ShardOwnership ownership) {}

  private final List<ShardClient> clients = new ArrayList<>();
  private final List<ShardRoute<ActorRef>> routes = new ArrayList<>();
  private final Map<EventLoop, PacketBatcher<ActorRef>> replyBatchers = new HashMap<>();
  private final Map<Integer, LocalShard> localShardsByIndex = new ConcurrentHashMap<>();
  private final ActorRef requestReceiver;

  /** Offers {@code host} for running shards. */
  NodeTransport(ActorSystem system, ShardHost host) {
    requestReceiver = BatchReceiver.start(system, "requests", this::receiveRequest);
    ActorRef replyReceiver = BatchReceiver.start(system, "replies", this::receiveReply);
    var region = new CompletableFuture<ActorRef>();
    Consumer<Packet> locator =
        packet -> region.join().tell(new PacketBatch(List.of(packet)), replyReceiver);
    List<EventLoop> loops = host.getEventLoops();
    var requestBatchers = new ArrayList<PacketBatcher<ActorRef>>();
    for (EventLoop loop : loops) {
      requestBatchers.add(
          new PacketBatcher<>(loop, (peer, batch) -> peer.tell(batch, replyReceiver)));
      replyBatchers.put(
          loop, new PacketBatcher<>(loop, (peer, batch) -> peer.tell(batch, requestReceiver)));
    }
    var random = new SecureRandom();
    for (int shardIndex = 0; shardIndex < Shards.COUNT; shardIndex++) {
      int loopIndex = shardIndex % loops.size();
      var route = new ShardRoute<>(locator, requestBatchers.get(loopIndex));
      routes.add(route);
      clients.add(new ShardClient(shardIndex, loops.get(loopIndex), random::nextLong, route::send));
    }
    region.complete(ShardEntity.startRegion(system, host, this));
  }

  /** Returns the client of each shard, by index. */
  List<ShardClient> getClients() {
    return clients;
  }

  /** Returns the actor to which other nodes send the packets for this node's shards. */
  ActorRef getRequestReceiver() {
    return requestReceiver;
  }

  /**
   * Passes the requests for {@code shardIndex} to {@code ownership}, on {@code loop}. Once that has
   * stopped, it closes each connection itself.
   */
  void registerShard(int shardIndex, EventLoop loop, ShardOwnership ownership) {
    localShardsByIndex.put(shardIndex, new LocalShard(loop, ownership));
  }

  private void receiveRequest(Packet packet, ActorRef sender) {
    // A client learns this actor only from the shard's entity, which has registered by then.
    LocalShard shard = requireNonNull(localShardsByIndex.get(packet.shardIndex()));
    PacketBatcher<ActorRef> batcher = requireNonNull(replyBatchers.get(shard.loop));
    shard.loop.execute(() -> shard.ownership.receive(packet, reply -> batcher.send(sender, reply)));
  }

  private void receiveReply(Packet packet, ActorRef sender) {
    ShardClient client = clients.get(packet.shardIndex());
    client
        .getLoop()
        .execute(() -> {
          if (packet.isLocate()) {
            routes.get(packet.shardIndex()).receiveLocation(packet, sender);
          } else {
            client.receive(packet);
          }
        });
  }

  /** An actor that passes each packet of a batch, and its sender, to a handler. */
  private static final class BatchReceiver extends AbstractActor {
    private final BiConsumer<Packet, ActorRef> handler;

    BatchReceiver(BiConsumer<Packet, ActorRef> handler) {
      this.handler = handler;
    }

    static ActorRef start(ActorSystem system, String name, BiConsumer<Packet, ActorRef> handler) {
      return system.actorOf(
          Props.create(BatchReceiver.class, () -> new BatchReceiver(handler)), name);
    }

    @Override
    public Receive createReceive() {
      return receiveBuilder()
          .match(
              PacketBatch.class,
              batch -> batch.packets().forEach(packet -> handler.accept(packet, getSender())))
          .build();
    }
  }
}
