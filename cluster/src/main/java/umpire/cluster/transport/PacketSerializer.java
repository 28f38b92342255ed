package umpire.cluster.transport;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pekko.serialization.JSerializer;

/** The binary encoding of a {@link PacketBatch}. pekko.conf names this class. */
public final class PacketSerializer extends JSerializer {
  private static final int HEADER_BYTES =
      Integer.BYTES + Long.BYTES + Long.BYTES + 1 + Integer.BYTES;

  static int getEncodedSize(Packet packet) {
    return HEADER_BYTES + packet.payload().remaining();
  }

  @Override
  public int identifier() {
    return 7001;
  }

  @Override
  public boolean includeManifest() {
    return false;
  }

  @Override
  public byte[] toBinary(Object message) {
    List<Packet> packets = ((PacketBatch) message).packets();
    var output =
        ByteBuffer.allocate(packets.stream().mapToInt(PacketSerializer::getEncodedSize).sum());
    for (Packet packet : packets) {
      output
          .putInt(packet.shardIndex())
          .putLong(packet.connectionId())
          .putLong(packet.sequence())
          .put((byte) (packet.hasMore() ? 1 : 0))
          .putInt(packet.payload().remaining())
          .put(packet.payload().duplicate());
    }
    return output.array();
  }

  @Override
  public Object fromBinaryJava(byte[] bytes, Class<?> manifest) {
    var input = ByteBuffer.wrap(bytes);
    var packets = new ArrayList<Packet>();
    while (input.hasRemaining()) {
      packets.add(
          new Packet(
              input.getInt(),
              input.getLong(),
              input.getLong(),
              input.get() == 1,
              readPayload(input)));
    }
    return new PacketBatch(packets);
  }

  private static ByteBuffer readPayload(ByteBuffer input) {
    int length = input.getInt();
    ByteBuffer payload = input.slice(input.position(), length);
    input.position(input.position() + length);
    return payload;
  }
}
