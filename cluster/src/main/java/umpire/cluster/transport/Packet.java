package umpire.cluster.transport;

import java.nio.ByteBuffer;

/**
 * A fragment of a {@link SequencedChannel}'s data.
 *
 * @param connectionId identifies the {@link SequencedChannel} at both ends
 * @param sequence counts a connection's packets from 0 in each direction, or is -1 to close it, or
 *     -2 to locate its shard
 * @param hasMore whether the next packet continues the same batch
 */
public record Packet(
    int shardIndex, long connectionId, long sequence, boolean hasMore, ByteBuffer payload) {
  private static final long CLOSE_SEQUENCE = -1;
  private static final long LOCATE_SEQUENCE = -2;

  /** Returns the packet that tells the peer that a connection is closed. */
  public static Packet createClose(int shardIndex, long connectionId) {
    return new Packet(shardIndex, connectionId, CLOSE_SEQUENCE, false, ByteBuffer.allocate(0));
  }

  /** Returns the packet that asks which node runs a shard. That node returns it. */
  public static Packet createLocate(int shardIndex, long connectionId) {
    return new Packet(shardIndex, connectionId, LOCATE_SEQUENCE, false, ByteBuffer.allocate(0));
  }

  public boolean isLocate() {
    return sequence == LOCATE_SEQUENCE;
  }

  public boolean isFirst() {
    return sequence == 0;
  }

  public boolean isClose() {
    return sequence == CLOSE_SEQUENCE;
  }
}
