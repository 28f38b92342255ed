package umpire.cluster.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.cluster.transport.SequencedChannel.HEARTBEAT_INTERVAL_MS;
import static umpire.cluster.transport.SequencedChannel.MAX_MISSED_HEARTBEATS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import umpire.testkit.fake.FakeEventLoop;

class SequencedChannelTest {
  private final FakeEventLoop loop = new FakeEventLoop();
  private final PacketSerializer serializer = new PacketSerializer();
  private final Peer local = new Peer();
  private final Peer remote = new Peer();
  private Predicate<Packet> isDropped = _ -> false;

  private final class Peer implements SequencedChannel.Listener {
    final List<String> events = new ArrayList<>();
    final SequencedChannel channel = new SequencedChannel(7, 42, loop, this::sendPacket, this);

    void sendPacket(Packet packet) {
      byte[] bytes = serializer.toBinary(new PacketBatch(List.of(packet)));
      assertThat(bytes.length).isLessThan(200 * 1024);
      if (!isDropped.test(packet)) {
        Peer other = this == local ? remote : local;
        loop.execute(() ->
            other.channel.receive(
                ((PacketBatch) serializer.fromBinaryJava(bytes, null)).packets().getFirst()));
      }
    }

    void sendText(long streamId, String text) {
      channel.send(streamId, text.getBytes(UTF_8));
      loop.advance(0);
    }

    @Override
    public void onMessage(long streamId, byte[] message) {
      events.add(streamId + " " + new String(message, UTF_8));
    }

    @Override
    public void onClose() {
      events.add("closed");
    }
  }

  @Test
  void aMessageLargerThanPekkosLimitArrivesCompleteAndInOrder() {
    String large = "ğ".repeat(500_000);

    local.sendText(1, "before");
    local.sendText(2, large);
    local.sendText(1, "after");

    assertThat(remote.events).containsExactly("1 before", "2 " + large, "1 after");
  }

  @Test
  void nothingIsDeliveredAfterADroppedPacket() {
    local.sendText(1, "first");
    isDropped = _ -> true;
    local.sendText(1, "second");
    isDropped = _ -> false;
    local.sendText(1, "third");

    assertThat(remote.events).containsExactly("1 first", "closed");
    assertThat(local.events).containsExactly("closed");
  }

  @Test
  void aDroppedLastPacketIsDetectedAtTheNextHeartbeat() {
    loop.advance(0);
    isDropped = packet -> packet.payload().hasRemaining();
    local.sendText(1, "only");

    loop.advance(HEARTBEAT_INTERVAL_MS);

    assertThat(local.events).containsExactly("closed");
  }

  @Test
  void anIdleChannelStaysOpenAndMissedHeartbeatsCloseBothEnds() {
    loop.advance(60_000);
    assertThat(local.events).isEmpty();

    isDropped = _ -> true;
    loop.advance((MAX_MISSED_HEARTBEATS + 1) * HEARTBEAT_INTERVAL_MS);

    assertThat(local.events).containsExactly("closed");
    assertThat(remote.events).containsExactly("closed");
    assertThat(loop.getNextTaskDelay()).isEmpty();
  }
}
