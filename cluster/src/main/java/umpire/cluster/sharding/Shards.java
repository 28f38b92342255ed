package umpire.cluster.sharding;

/** The assignment of rooms and matchmaking queues to shards. It is part of the wire format. */
final class Shards {
  /** Limits how many cores of a cluster can run rooms. */
  static final int COUNT = 32;

  private Shards() {}

  static int getShardIndex(String targetId) {
    return Math.floorMod(targetId.hashCode(), COUNT);
  }
}
