package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.server.LiveHeap;
import umpire.testkit.fake.FakeEventLoop;

class HeapMonitorTest {
  static final long LIMIT_BYTES = 700;

  final FakeEventLoop clock = new FakeEventLoop();
  HeapMonitor.Reading reading = new HeapMonitor.Reading(800, 790);
  int roomCount = 100;
  final HeapMonitor monitor = new HeapMonitor(LIMIT_BYTES, () -> reading, () -> roomCount, clock);

  @Test
  void heapIsFullUntilCollectionFreesIt() {
    assertThat(monitor.isFull()).isTrue();

    reading = new HeapMonitor.Reading(LIMIT_BYTES, 690);
    assertThat(monitor.isFull()).isFalse();
  }

  @Test
  void unloadedRoomsCanBeReplacedWithoutCollection() {
    assertThat(monitor.isFull()).isTrue();

    roomCount = 88;
    assertThat(monitor.isFull()).isTrue();
    roomCount = 87;
    assertThat(monitor.isFull()).isFalse();
    roomCount = 88;
    assertThat(monitor.isFull()).isTrue();
  }

  @Test
  void readingExpiresIfOldGenerationIsNeverCollectedAgain() {
    roomCount = 0;
    assertThat(monitor.isFull()).isTrue();

    clock.advance(HeapMonitor.MAX_READING_AGE_MS - 1);
    reading = new HeapMonitor.Reading(805, 790); // A young collection does not renew the reading.
    assertThat(monitor.isFull()).isTrue();
    clock.advance(1);
    assertThat(monitor.isFull()).isFalse();
  }

  @Test
  void newReadingAboveLimitRestartsExpiryAndScaling() {
    assertThat(monitor.isFull()).isTrue();
    clock.advance(HeapMonitor.MAX_READING_AGE_MS);
    roomCount = 10;
    assertThat(monitor.isFull()).isFalse();

    reading = new HeapMonitor.Reading(801, 791);
    assertThat(monitor.isFull()).isTrue();
    clock.advance(HeapMonitor.MAX_READING_AGE_MS - 1);
    assertThat(monitor.isFull()).isTrue();
  }

  @Test
  void jvmReadingFollowsCollectionsAndExpiresWithoutOne() {
    long limitBytes = LiveHeap.measureBytes() + (48 << 20);
    var jvmMonitor = new HeapMonitor(limitBytes, HeapMonitor::readCurrentJvm, () -> 0, clock);
    assertThat(jvmMonitor.isFull()).isFalse();

    var ballast = new ArrayList<>(List.of(new byte[96 << 20]));
    assertThat(LiveHeap.measureBytes()).isGreaterThan(limitBytes);
    assertThat(jvmMonitor.isFull()).isTrue();

    ballast.clear();
    clock.advance(HeapMonitor.MAX_READING_AGE_MS);
    assertThat(jvmMonitor.isFull()).isFalse();
    assertThat(HeapMonitor.readCurrentJvm().totalBytes())
        .as("the monitor has not collected the ballast")
        .isGreaterThan(limitBytes);
  }
}
