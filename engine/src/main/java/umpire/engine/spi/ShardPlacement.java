package umpire.engine.spi;

import java.io.IOException;

/** Distributes shards over several nodes, and routes each request to the node that has its room. */
public interface ShardPlacement extends RoomRouter, AutoCloseable {
  /** Offers {@code host} for running shards, and blocks until every shard is reachable. */
  void start(ShardHost host) throws IOException;

  /** Blocks until this node's shards have been handed over to other nodes. */
  @Override
  void close();
}
