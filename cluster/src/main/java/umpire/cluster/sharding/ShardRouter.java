package umpire.cluster.sharding;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.pekko.actor.ActorSystem;
import umpire.cluster.transport.ShardClient;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardHost;
import umpire.engine.spi.ShardRequest;

/** Routes requests through one {@link ShardClient} for each shard. Any thread may use it. */
public final class ShardRouter implements RoomRouter {
  private final List<ShardClient> clients = new CopyOnWriteArrayList<>();

  /** Offers {@code host} for running shards, and creates the clients. Must precede any request. */
  public void start(ActorSystem system, ShardHost host) {
    clients.addAll(new NodeTransport(system, host).getClients());
  }

  /** Connects to every shard, which starts those that are not running. */
  public void connect() {
    clients.forEach(client -> client.getLoop().execute(client::connect));
  }

  /** Completes when every shard has responded. */
  public CompletableFuture<Void> whenConnected() {
    return CompletableFuture.allOf(
        clients.stream().map(ShardClient::whenConnected).toArray(CompletableFuture<?>[]::new));
  }

  @Override
  public void send(String targetId, ShardRequest request) {
    ShardClient client = clients.get(Shards.getShardIndex(targetId));
    client.getLoop().execute(() -> client.send(targetId, request));
  }

  /** Fails every open and later request with {@code UNAVAILABLE}. */
  public void close() {
    clients.forEach(client -> client.getLoop().execute(client::close));
  }
}
