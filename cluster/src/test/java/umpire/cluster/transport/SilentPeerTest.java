package umpire.cluster.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.cluster.transport.SequencedChannel.HEARTBEAT_INTERVAL_MS;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.engine.clock.ActiveClock;
import umpire.engine.spi.EventLoop;
import umpire.testkit.fake.FakeEventLoop;

/** The active time of a shard's node while the node that holds its players' sockets is paused. */
class SilentPeerTest {
  private static final long MAX_CHARGED_MS =
      2 * HEARTBEAT_INTERVAL_MS + ActiveClock.MAX_HOLD_ADVANCE_MS;

  private final FakeEventLoop time = new FakeEventLoop();
  private final ActiveClock clock = new ActiveClock(List.of(time));
  private final EventLoop loop = clock.getLoops().getFirst();
  private boolean closed;
  private final ShardEndpoint endpoint =
      new ShardEndpoint(createHeartbeat(0), (_, _) -> {}, loop, _ -> {}, () -> closed = true);
  private long nextSequence;

  @BeforeEach
  void startClock() {
    clock.start();
    time.advance(0);
    receiveHeartbeat();
  }

  @Test
  void lateHeartbeatsLoseNoTime() {
    for (int index = 0; index < 50; index++) {
      assertThat(measureActiveMs(HEARTBEAT_INTERVAL_MS + 70)).isEqualTo(HEARTBEAT_INTERVAL_MS + 70);
      receiveHeartbeat();
    }
  }

  @Test
  void silenceFreezesTheClockUntilTheNextPacket() {
    assertThat(measureActiveMs(3_500)).isEqualTo(MAX_CHARGED_MS);

    receiveHeartbeat();
    time.advance(ActiveClock.HEARTBEAT_INTERVAL_MS);
    assertThat(measureActiveMs(400)).isEqualTo(400);
    assertThat(closed).isFalse();
  }

  @Test
  void clockResumesWhenTheConnectionCloses() {
    assertThat(measureActiveMs(4_500)).isEqualTo(MAX_CHARGED_MS);
    assertThat(closed).isTrue();

    time.advance(ActiveClock.HEARTBEAT_INTERVAL_MS);
    assertThat(measureActiveMs(400)).isEqualTo(400);
    assertThat(loop.hasRecentStall()).isFalse();
  }

  private long measureActiveMs(long durationMs) {
    long startTime = loop.getActiveTime();
    time.advance(durationMs);
    return loop.getActiveTime() - startTime;
  }

  private void receiveHeartbeat() {
    endpoint.receive(createHeartbeat(nextSequence++));
  }

  private static Packet createHeartbeat(long sequence) {
    return new Packet(0, 1, sequence, false, ByteBuffer.allocate(0));
  }
}
