package umpire.testkit.fake;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import umpire.engine.spi.EventLoop;

/** An event loop on a manual clock. Tasks run on the thread that calls {@link #advance}. */
public final class FakeEventLoop implements EventLoop {
  private record Task(long dueAt, long sequenceNumber, Runnable action) {}

  private final SortedSet<Task> tasks =
      new TreeSet<>(Comparator.comparingLong(Task::dueAt).thenComparingLong(Task::sequenceNumber));
  private long now = 1_800_000_000_000L;
  private long nextSequenceNumber;

  @Override
  public long now() {
    return now;
  }

  @Override
  public void execute(Runnable task) {
    schedule(0, task);
  }

  @Override
  public Runnable schedule(long delayMs, Runnable action) {
    var task = new Task(now + delayMs, nextSequenceNumber++, action);
    tasks.add(task);
    return () -> tasks.remove(task);
  }

  /** Advances the clock by {@code durationMs}, and runs each task at its due time. */
  public void advance(long durationMs) {
    long endTime = now + durationMs;
    while (!tasks.isEmpty() && tasks.first().dueAt() <= endTime) {
      Task task = tasks.removeFirst();
      now = Math.max(now, task.dueAt());
      task.action().run();
    }
    now = endTime;
  }

  /**
   * Advances the clock by {@code durationMs} and runs nothing, as when a thread stalls. Overdue
   * tasks become due 1 ms later, so new tasks run before them.
   */
  public void stall(long durationMs) {
    now += durationMs;
    List<Task> overdueTasks = tasks.stream().filter(task -> task.dueAt() <= now).toList();
    overdueTasks.forEach(tasks::remove);
    overdueTasks.forEach(task -> schedule(1, task.action()));
  }

  /** Returns the milliseconds until the next task is due, or empty if there is no task. */
  public Optional<Long> getNextTaskDelay() {
    return tasks.isEmpty()
        ? Optional.empty()
        : Optional.of(Math.max(0, tasks.first().dueAt() - now));
  }

  /** Cancels every task. */
  public void clear() {
    tasks.clear();
  }
}
