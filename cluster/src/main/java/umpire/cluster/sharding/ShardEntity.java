package umpire.cluster.sharding;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ClusterShardingSettings;
import org.apache.pekko.cluster.sharding.ShardRegion;
import umpire.cluster.transport.PacketBatch;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.ShardHost;

/**
 * The Pekko entity whose lifetime is that of a {@link ShardOwnership}. An entity is a shard and not
 * a room, so that rooms share commits and packets, and live rooms are recovered with their shard.
 */
final class ShardEntity extends AbstractActor {
  /** Is part of the wire format. */
  static final String TYPE_NAME = "shards";

  private final EventLoop loop;
  private final ShardOwnership ownership;
  private final NodeTransport transport;

  private ShardEntity(EventLoop loop, ShardHost host, NodeTransport transport) {
    this.loop = loop;
    this.transport = transport;
    int shardIndex = Integer.parseInt(getSelf().path().name());
    ownership = new ShardOwnership(shardIndex, loop, host, transport.getClients().get(shardIndex));
    transport.registerShard(shardIndex, loop, ownership);
    loop.execute(ownership::start);
  }

  /**
   * Lets Pekko run shards on {@code host}, and returns the actor that routes a locate packet to
   * one.
   */
  static ActorRef startRegion(ActorSystem system, ShardHost host, NodeTransport transport) {
    var startedCount = new AtomicInteger();
    List<EventLoop> loops = host.getEventLoops();
    Props props =
        Props.create(
            ShardEntity.class,
            () ->
                new ShardEntity(
                    loops.get(Math.floorMod(startedCount.getAndIncrement(), loops.size())),
                    host,
                    transport));
    return ClusterSharding.get(system)
        .start(TYPE_NAME, props, ClusterShardingSettings.create(system), new IndexExtractor());
  }

  @Override
  public Receive createReceive() {
    return receiveBuilder()
        .match(
            PacketBatch.class, locate -> getSender().tell(locate, transport.getRequestReceiver()))
        .build();
  }

  @Override
  public void postStop() {
    loop.execute(ownership::stop);
  }

  /** Puts each entity in a Pekko shard of its own. */
  private static final class IndexExtractor implements ShardRegion.MessageExtractor {
    @Override
    public String entityId(Object packet) {
      return shardId(packet);
    }

    @Override
    public Object entityMessage(Object packet) {
      return packet;
    }

    @Override
    public String shardId(Object packet) {
      return Integer.toString(((PacketBatch) packet).packets().getFirst().shardIndex());
    }
  }
}
