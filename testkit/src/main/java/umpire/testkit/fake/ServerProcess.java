package umpire.testkit.fake;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import umpire.api.Require;
import umpire.engine.clock.ActiveClock;
import umpire.engine.shard.Shard;
import umpire.engine.shard.ShardContext;
import umpire.engine.shard.SuspendedMatches;
import umpire.engine.spi.EventLoop;

/**
 * One run of a {@link FakeServer}: a shard, and its event loop with the real {@link ActiveClock}.
 */
final class ServerProcess implements EventLoop {
  private final FakeEventLoop loop;
  private final long timerDelayMs;
  private final long startedAt;
  private final ActiveClock clock;
  private final ShardContext context;
  private final Shard shard;
  private final Queue<Task> overdueTasks = new ArrayDeque<>();
  private boolean stalled;
  private boolean killed;

  /**
   * Starts a process on the clock of {@code loop}.
   *
   * @param timerDelayMs how late each timer fires
   * @param createContext returns the dependencies of a shard that runs on the given loop
   */
  ServerProcess(
      FakeEventLoop loop, long timerDelayMs, Function<EventLoop, ShardContext> createContext) {
    this.loop = loop;
    this.timerDelayMs = timerDelayMs;
    startedAt = loop.now();
    clock = new ActiveClock(List.of(this));
    context = createContext.apply(clock.getLoops().getFirst());
    shard = new Shard(context);
  }

  Shard getShard() {
    return shard;
  }

  SuspendedMatches getSuspendedMatches() {
    return context.suspendedMatches();
  }

  long getUptimeMs() {
    return loop.now() - startedAt;
  }

  /** Prevents every task from running, including those that are scheduled later. */
  void kill() {
    killed = true;
  }

  /**
   * Runs no task for {@code durationMs}, and then the overdue ones in order. The clock has
   * heartbeats only during a stall, because they would otherwise be most of a simulation's tasks.
   */
  void stall(long durationMs) {
    Require.that(!stalled, "the server is already stalled");
    stalled = true;
    clock.start();
    loop.schedule(
        durationMs,
        () -> {
          stalled = false;
          while (!overdueTasks.isEmpty()) {
            overdueTasks.remove().run();
          }
          clock.stop();
        });
  }

  @Override
  public long now() {
    return loop.now();
  }

  @Override
  public void execute(Runnable action) {
    schedule(0, action);
  }

  @Override
  public Runnable schedule(long delayMs, Runnable action) {
    var task = new Task(action);
    Runnable cancelTimer = loop.schedule(delayMs == 0 ? 0 : delayMs + timerDelayMs, task);
    return () -> {
      cancelTimer.run();
      overdueTasks.remove(task);
    };
  }

  /** Not a record, because two tasks with the same action are distinct. */
  private final class Task implements Runnable {
    private final Runnable action;

    Task(Runnable action) {
      this.action = action;
    }

    @Override
    public void run() {
      if (stalled) {
        overdueTasks.add(this);
      } else if (!killed) {
        action.run();
      }
    }
  }
}
