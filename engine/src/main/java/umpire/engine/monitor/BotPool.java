package umpire.engine.monitor;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs bots' strategies so that one room's cannot stop another's. A room's tasks run one at a time,
 * and the pool grows by a thread for each call that is slow or blocked.
 */
public final class BotPool implements Executor, AutoCloseable {
  /** Slow calls compete with the event loops for the CPU, so their number has a bound. */
  private static final int MAX_SLOW_CALLS_PER_THREAD = 3;

  private final int baseThreadCount;
  private final ThreadPoolExecutor executor;

  /** Has a key for each room with a task in the executor. */
  private final Map<RoomScope, Queue<Runnable>> waitingTasksByRoom = new HashMap<>();

  private int slowCallCount;
  private int blockedCallCount;

  public BotPool(int baseThreadCount) {
    this.baseThreadCount = baseThreadCount;
    executor =
        new ThreadPoolExecutor(
            baseThreadCount,
            baseThreadCount,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("umpire-bots-", 1).daemon().factory(),
            new ThreadPoolExecutor.DiscardPolicy());
  }

  /** Runs {@code task} in the calling thread's {@link RoomScope}, which must be set. */
  @Override
  public synchronized void execute(Runnable task) {
    RoomScope room = MonitoredThread.getCurrent().findScope().orElseThrow();
    Queue<Runnable> waitingTasks = waitingTasksByRoom.putIfAbsent(room, new ArrayDeque<>(0));
    if (waitingTasks == null) {
      executor.execute(() -> runTask(room, task));
    } else {
      waitingTasks.add(task);
    }
  }

  /** Discards the waiting tasks, and doesn't wait for the running ones. */
  @Override
  public void close() {
    executor.shutdownNow();
  }

  /** Resizes the pool. A blocked call also counts as a slow one. */
  synchronized void adjustCallCounts(int slowCallDelta, int blockedCallDelta) {
    slowCallCount += slowCallDelta;
    blockedCallCount += blockedCallDelta;
    int threadCount =
        baseThreadCount
            + blockedCallCount
            + Math.min(
                slowCallCount - blockedCallCount, MAX_SLOW_CALLS_PER_THREAD * baseThreadCount);
    // The core size may never exceed the maximum, and only the maximum removes busy threads.
    executor.setMaximumPoolSize(Math.max(threadCount, executor.getCorePoolSize()));
    executor.setCorePoolSize(threadCount);
    executor.setMaximumPoolSize(threadCount);
  }

  private void runTask(RoomScope room, Runnable task) {
    MonitoredThread thread = MonitoredThread.getCurrent();
    thread.setPool(this);
    thread.swapScope(room);
    try {
      task.run();
    } finally {
      thread.swapScope(null);
      startNextTask(room);
    }
  }

  private synchronized void startNextTask(RoomScope room) {
    Queue<Runnable> waitingTasks = waitingTasksByRoom.get(room);
    Runnable task = waitingTasks == null ? null : waitingTasks.poll();
    if (task == null) {
      waitingTasksByRoom.remove(room);
    } else {
      executor.execute(() -> runTask(room, task));
    }
  }
}
