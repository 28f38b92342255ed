package umpire.engine.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BotPoolTest {
  private final BotPool pool = new BotPool(1);
  private final Semaphore release = new Semaphore(0);
  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

  @AfterEach
  void closePool() {
    pool.close();
    release.release(100);
  }

  @Test
  void slowBotDelaysOnlyItsOwnRoomsBots() throws InterruptedException {
    var slowRoom = new RecordingScope();
    submitTask(slowRoom, () -> runUntilReleased(() -> new FakeWatchdog().takeSamples(3, 50)));
    submitTask(slowRoom, () -> events.add("same room"));
    submitTask(new RecordingScope(), () -> events.add("other room"));

    assertThat(events.take()).isEqualTo("other room");
    release.release();
    assertThat(events.take()).isEqualTo("same room");
  }

  @Test
  void anyNumberOfBlockedBotsLeavesAThreadForOtherRooms() throws InterruptedException {
    for (int index = 0; index < 10; index++) {
      var watchdog = new FakeWatchdog();
      submitTask(
          new RecordingScope(),
          () ->
              runUntilReleased(() -> {
                watchdog.exceedBudget();
                watchdog.exceedAbortTimeout();
              }));
    }
    submitTask(new RecordingScope(), () -> events.add("other room"));

    assertThat(events.take()).isEqualTo("other room");
  }

  @Test
  void botMaySpendTwentySecondsInAStaticInitializer() throws InterruptedException {
    var watchdog = new FakeWatchdog();
    watchdog.stack = List.of(new StackTraceElement("Table", "<clinit>", null, 1));
    var room = new RecordingScope();
    release.release();

    submitTask(room, () -> runUntilReleased(() -> watchdog.takeSamples(400, 50)));
    submitTask(room, () -> events.add("next task"));

    assertThat(events.take()).isEqualTo("next task");
  }

  private void runUntilReleased(Runnable takeSamples) {
    try {
      RulesMonitor.call(
          "game",
          () -> {
            takeSamples.run();
            release.acquireUninterruptibly();
            return true;
          });
    } catch (BudgetExceededError _) {
      events.add("aborted");
    }
  }

  private void submitTask(RoomScope room, Runnable task) {
    RulesMonitor.runInScope(room, () -> pool.execute(task));
  }
}
