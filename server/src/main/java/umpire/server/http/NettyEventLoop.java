package umpire.server.http;

import io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.TimeUnit;
import umpire.engine.spi.EventLoop;

/** A Netty event loop, with the process's {@link WallClock}. */
public record NettyEventLoop(EventExecutor executor) implements EventLoop {
  private static final WallClock CLOCK =
      new WallClock(System::currentTimeMillis, () -> System.nanoTime() / 1_000_000);

  @Override
  public long now() {
    return CLOCK.getTime();
  }

  @Override
  public void execute(Runnable task) {
    executor.execute(task);
  }

  @Override
  public Runnable schedule(long delayMs, Runnable task) {
    var timer = executor.schedule(task, delayMs, TimeUnit.MILLISECONDS);
    return () -> timer.cancel(false);
  }
}
