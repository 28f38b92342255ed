package umpire.server;

import io.netty.util.concurrent.EventExecutor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import umpire.engine.spi.EventLoop;

/** The clock and timers of real event loops. Time changes only when a test changes it. */
public final class FakeClock {
  private record Timer(long dueAt, long sequence, EventExecutor executor, Runnable task) {}

  private final TreeSet<Timer> timers =
      new TreeSet<>(Comparator.comparingLong(Timer::dueAt).thenComparingLong(Timer::sequence));
  private final List<EventExecutor> executors = new ArrayList<>();
  private volatile long now = 1_800_000_000_000L;
  private long nextSequence;

  EventLoop createLoop(EventExecutor executor) {
    executors.add(executor);
    return new EventLoop() {
      @Override
      public long now() {
        return now;
      }

      @Override
      public void execute(Runnable task) {
        executor.execute(task);
      }

      @Override
      public Runnable schedule(long delayMs, Runnable task) {
        if (delayMs == 0) {
          executor.execute(task);
          return () -> {};
        }
        return addTimer(delayMs, executor, task);
      }
    };
  }

  /** Blocks until each event loop has run the tasks that were queued before this call. */
  public void awaitQueuedTasks() {
    executors.stream()
        .filter(executor -> !executor.isShuttingDown())
        .forEach(executor -> executor.submit(() -> {}).syncUninterruptibly());
  }

  /** Advances the time, and runs each timer that becomes due to completion on its own loop. */
  public void advance(long durationMs) {
    awaitQueuedTasks();
    long endTime = now + durationMs;
    for (Timer timer = pollDueTimer(endTime); timer != null; timer = pollDueTimer(endTime)) {
      now = Math.max(now, timer.dueAt());
      if (!timer.executor().isShuttingDown()) {
        timer.executor().submit(timer.task()).syncUninterruptibly();
      }
    }
    now = endTime;
  }

  /** Advances the time and runs no timer, as when a loop is blocked. */
  public void advanceWithoutTimers(long durationMs) {
    now = now + durationMs;
  }

  /** Advances the time in one step, then submits every due timer without waiting for it. */
  synchronized void advanceAsync(long durationMs) {
    now += durationMs;
    for (Timer timer = pollDueTimer(now); timer != null; timer = pollDueTimer(now)) {
      if (!timer.executor().isShuttingDown()) {
        timer.executor().execute(timer.task());
      }
    }
  }

  /** Blocks until a timer is due in exactly {@code delayMs}. */
  public synchronized void awaitTimer(long delayMs) throws InterruptedException {
    while (timers.stream().noneMatch(timer -> timer.dueAt() == now + delayMs)) {
      wait();
    }
  }

  /** Blocks until no timer is due in exactly {@code delayMs}. */
  public synchronized void awaitNoTimer(long delayMs) throws InterruptedException {
    while (timers.stream().anyMatch(timer -> timer.dueAt() == now + delayMs)) {
      wait();
    }
  }

  private synchronized Runnable addTimer(long delayMs, EventExecutor executor, Runnable task) {
    var timer = new Timer(now + delayMs, nextSequence++, executor, task);
    timers.add(timer);
    notifyAll();
    return () -> removeTimer(timer);
  }

  private synchronized void removeTimer(Timer timer) {
    timers.remove(timer);
    notifyAll();
  }

  private synchronized Timer pollDueTimer(long time) {
    return timers.isEmpty() || timers.first().dueAt() > time ? null : timers.pollFirst();
  }
}
