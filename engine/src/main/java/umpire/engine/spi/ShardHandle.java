package umpire.engine.spi;

import java.util.concurrent.CompletableFuture;

/** A shard that runs on this node. Any thread may call its methods. */
public interface ShardHandle extends RoomRouter {
  /**
   * Stops the shard after the requests that were sent so far.
   *
   * @return completes when their writes are stored and their replies are delivered
   */
  CompletableFuture<Void> drain();
}
