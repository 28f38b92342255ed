package umpire.cluster.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.testkit.fake.FakeEventLoop;

class ShardRouteTest {
  private final FakeEventLoop loop = new FakeEventLoop();
  private final PacketSerializer serializer = new PacketSerializer();
  private final List<Packet> locateRequests = new ArrayList<>();
  private final List<String> batches = new ArrayList<>();
  private final PacketBatcher<String> batcher = new PacketBatcher<>(loop, this::recordBatch);
  private final ShardRoute<String> route = new ShardRoute<>(locateRequests::add, batcher);

  @Test
  void packetsWaitForTheShardsNodeAndThenArriveInOrder() {
    route.send(createPacket(42, 0, 1));
    route.send(createPacket(42, 1, 1));
    loop.advance(0);
    assertThat(batches).isEmpty();

    route.receiveLocation(locateRequests.get(0), "first");
    route.receiveLocation(locateRequests.get(1), "second");
    route.send(createPacket(42, 2, 1));
    loop.advance(0);

    assertThat(batches).containsExactly("first [42:0, 42:1, 42:2]");
  }

  @Test
  void aNewConnectionLocatesTheShardAgainAndIgnoresALateReply() {
    route.send(createPacket(42, 0, 1));
    route.send(Packet.createClose(7, 42));
    route.send(createPacket(43, 0, 1));

    route.receiveLocation(locateRequests.getFirst(), "old");
    route.receiveLocation(locateRequests.getLast(), "new");
    loop.advance(0);

    assertThat(batches).containsExactly("new [43:0]");
  }

  @Test
  void eachNodeGetsOneBatchUnlessThatWouldExceedPekkosLimit() {
    batcher.send("first", createPacket(1, 0, 10));
    batcher.send("second", createPacket(2, 0, 10));
    batcher.send("first", createPacket(3, 0, 10));
    batcher.send("second", createPacket(2, 1, SequencedChannel.MAX_PAYLOAD_BYTES));
    loop.advance(0);

    assertThat(batches).containsExactly("second [2:0]", "first [1:0, 3:0]", "second [2:1]");
  }

  private static Packet createPacket(long connectionId, long sequence, int byteCount) {
    return new Packet(7, connectionId, sequence, false, ByteBuffer.allocate(byteCount));
  }

  private void recordBatch(String peer, PacketBatch batch) {
    assertThat(serializer.fromBinaryJava(serializer.toBinary(batch), null)).isEqualTo(batch);
    batches.add(
        peer
            + " "
            + Lists.map(
                batch.packets(), packet -> packet.connectionId() + ":" + packet.sequence()));
  }
}
