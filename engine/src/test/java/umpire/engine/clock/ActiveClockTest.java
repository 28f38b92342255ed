package umpire.engine.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.clock.ActiveClock.HEARTBEAT_INTERVAL_MS;
import static umpire.engine.clock.ActiveClock.MAX_ADVANCE_MS;
import static umpire.engine.clock.ActiveClock.MAX_HOLD_ADVANCE_MS;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.engine.spi.EventLoop;
import umpire.testkit.fake.FakeEventLoop;

class ActiveClockTest {
  private final FakeEventLoop time = new FakeEventLoop();
  private final BlockableLoop first = new BlockableLoop();
  private final BlockableLoop second = new BlockableLoop();
  private final ActiveClock clock = new ActiveClock(List.of(first, second));
  private final EventLoop loop = clock.getLoops().getFirst();
  private final long startTime = loop.getActiveTime();

  /** A loop on the shared fake time that runs no task before {@code blockedUntil}. */
  private final class BlockableLoop implements EventLoop {
    long blockedUntil;
    int scheduledTaskCount;

    @Override
    public long now() {
      return time.now();
    }

    @Override
    public void execute(Runnable task) {
      schedule(0, task);
    }

    @Override
    public Runnable schedule(long delayMs, Runnable task) {
      scheduledTaskCount++;
      return time.schedule(delayMs, () -> time.schedule(Math.max(0, blockedUntil - now()), task));
    }

    void block(long durationMs) {
      blockedUntil = now() + durationMs;
    }
  }

  @BeforeEach
  void startClock() {
    clock.start();
  }

  private long getElapsedMs() {
    return loop.getActiveTime() - startTime;
  }

  @Test
  void runsAtFullRateWhileEachLoopIsAtMost100MsLate() {
    for (int round = 0; round < 100; round++) {
      (round % 2 == 0 ? first : second).block(100);
      time.advance(130);
    }
    assertThat(getElapsedMs()).isEqualTo(13_000);
  }

  @Test
  void excludesAProcessPauseBeforeAnyHeartbeatHasRun() {
    time.stall(35_000);
    assertThat(getElapsedMs()).isEqualTo(MAX_ADVANCE_MS);

    time.advance(1 + 1_000);
    assertThat(getElapsedMs()).isEqualTo(MAX_ADVANCE_MS + 1_000);
  }

  @Test
  void freezesOnEveryLoopWhileOneIsBlocked() {
    second.block(4_000);
    time.advance(3_999);
    assertThat(getElapsedMs()).isEqualTo(MAX_ADVANCE_MS);
    assertThat(clock.isLoopBlocked(0)).isFalse();
    assertThat(clock.isLoopBlocked(1)).isTrue();

    time.advance(1 + 1_000);
    assertThat(getElapsedMs()).isEqualTo(MAX_ADVANCE_MS + 1_000);
    assertThat(clock.isLoopBlocked(1)).isFalse();
  }

  @Test
  void keepsRunningWithItsTimersWhenSomeLoopIsAlwaysLate() {
    var firedAt = new ArrayList<Long>();
    loop.scheduleAtActiveTime(startTime + 2_000, () -> firedAt.add(getElapsedMs()));

    for (int round = 0; round < 50; round++) {
      (round % 2 == 0 ? first : second).block(600);
      long before = getElapsedMs();
      time.advance(300);
      assertThat(getElapsedMs() - before).isBetween(0L, 300L);
    }

    assertThat(getElapsedMs()).isGreaterThanOrEqualTo(24 * MAX_ADVANCE_MS);
    assertThat(firedAt).hasSize(1).allMatch(elapsedMs -> elapsedMs >= 2_000);
  }

  @Test
  void timerNeitherFiresNorSpinsWhileTheClockIsFrozen() {
    var firedAt = new ArrayList<Long>();
    loop.scheduleAtActiveTime(startTime + MAX_ADVANCE_MS + 1, () -> firedAt.add(getElapsedMs()));
    Runnable cancel = loop.scheduleAtActiveTime(startTime + 200, () -> firedAt.add(-1L));
    second.block(10_000);

    time.advance(9_999);
    assertThat(firedAt).isEmpty();
    assertThat(first.scheduledTaskCount).isLessThan((int) (10_000 / HEARTBEAT_INTERVAL_MS) + 10);

    cancel.run();
    time.advance(1_000);
    assertThat(firedAt).hasSize(1).allMatch(elapsedMs -> elapsedMs > MAX_ADVANCE_MS);
  }

  @Test
  void shortHoldsLoseNoTimeAndALongOneFreezesTheClock() {
    for (int round = 0; round < 10; round++) {
      Runnable release = loop.holdActiveTime();
      time.advance(200);
      release.run();
    }
    assertThat(getElapsedMs()).isEqualTo(2_000);

    Runnable releaseFirst = loop.holdActiveTime();
    Runnable releaseSecond = loop.holdActiveTime();
    releaseFirst.run();
    time.advance(10_000);
    assertThat(getElapsedMs()).isEqualTo(2_000 + MAX_HOLD_ADVANCE_MS);

    releaseSecond.run();
    time.advance(HEARTBEAT_INTERVAL_MS + 1_000);
    assertThat(getElapsedMs()).isEqualTo(3_000 + MAX_HOLD_ADVANCE_MS);
  }

  @Test
  void onlyALongStallIsRecentAndOnlyForAWhile() {
    time.stall(2_000);
    time.advance(100);
    assertThat(loop.hasRecentStall()).isFalse();

    time.stall(4_000);
    assertThat(loop.hasRecentStall()).isTrue();
    time.advance(ActiveClock.RECENT_STALL_MS);
    assertThat(loop.hasRecentStall()).isTrue();
    time.advance(1);
    assertThat(loop.hasRecentStall()).isFalse();

    second.block(4_000);
    time.advance(4_000);
    assertThat(loop.hasRecentStall()).isTrue();
  }

  @Test
  void stoppedClockSchedulesNothingAndContinuesFromItsLastTime() {
    time.stall(5_000);
    clock.stop();
    time.advance(1_000);

    assertThat(time.getNextTaskDelay()).isEmpty();
    assertThat(getElapsedMs()).isEqualTo(MAX_ADVANCE_MS + 1_000);
  }
}
