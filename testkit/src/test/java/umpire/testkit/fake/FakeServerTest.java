package umpire.testkit.fake;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import umpire.engine.match.GameCatalog;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.fake.MemoryStore.Mode;

class FakeServerTest {
  private final FakeServer server = FakeServer.start(new GameCatalog(List.of()));
  private final FakeEventLoop loop = server.getLoop();
  private final FakeClient client = new FakeClient(server, "missing", Optional.empty());

  @Test
  void requestsThatAreQueuedAtAKillOrSentDuringTheOutageAreLost() {
    RecordingChannel queued = client.sendRequest(RoomRequest.GetFrame::new);
    server.kill(1000);
    RecordingChannel sentDuringOutage = client.fetchFrame();
    loop.advance(1000);

    assertThat(queued.getMessages()).isEmpty();
    assertThat(sentDuringOutage.getMessages()).isEmpty();
    assertThat(client.fetchFrame().getCloseCode()).contains("NOT_FOUND");
  }

  @Test
  void runWhenUpWaitsForTheRestart() {
    var runCount = new AtomicInteger();
    server.runWhenUp(runCount::incrementAndGet);
    server.kill(1000);
    server.runWhenUp(runCount::incrementAndGet);
    loop.advance(999);
    assertThat(runCount).hasValue(1);

    loop.advance(1);
    assertThat(runCount).hasValue(2);
  }

  @Test
  void uptimeExcludesOutages() {
    loop.advance(300);
    server.crashAndRestart(ofSeconds(5));
    loop.advance(200);

    assertThat(server.getUptimeMs()).isEqualTo(500);
  }

  @Test
  void storeCountsAsFailingUntilTheMillisecondAfterItRecovers() {
    server.setStoreMode(Mode.SLOW);
    assertThat(server.isStoreFailing()).isFalse();
    server.setStoreMode(Mode.DOWN);
    loop.advance(10);
    server.setStoreMode(Mode.WORKING);
    assertThat(server.isStoreFailing()).isTrue();

    loop.advance(1);
    assertThat(server.isStoreFailing()).isFalse();
  }
}
