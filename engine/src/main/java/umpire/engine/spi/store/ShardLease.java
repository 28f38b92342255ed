package umpire.engine.spi.store;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.engine.journal.RoomWrite;

/** One node's exclusive right to run one shard of a cluster, until another node takes it. */
public interface ShardLease {
  /**
   * As {@link RoomRepository#commit}, but fails and stores nothing unless the lease is still held.
   * If {@code writes} is empty, it only checks the lease.
   */
  CompletableFuture<Set<String>> commit(List<RoomWrite> writes);

  /** Runs {@code action}, on any thread, when a commit finds that another node has the lease. */
  void onLost(Runnable action);
}
