package umpire.server.http;

import io.netty.channel.IoEventLoop;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import umpire.engine.clock.ActiveClock;
import umpire.engine.spi.EventLoop;

/** The event loops that run connections and rooms, one for each core, and their shared clock. */
final class WorkerGroup extends MultiThreadIoEventLoopGroup {
  private final List<EventExecutor> executors = new ArrayList<>();
  private final ActiveClock clock;

  WorkerGroup(Function<EventExecutor, EventLoop> loopFactory) {
    super(
        Runtime.getRuntime().availableProcessors(),
        new DefaultThreadFactory("umpire"),
        createIoHandlerFactory());
    forEach(executors::add);
    clock = new ActiveClock(executors.stream().map(loopFactory).toList());
  }

  static IoHandlerFactory createIoHandlerFactory() {
    return Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
  }

  ActiveClock getClock() {
    return clock;
  }

  EventLoop getLoop(EventExecutor executor) {
    return clock.getLoops().get(executors.indexOf(executor));
  }

  /** Selects the loop for a new connection: the next one that is not blocked, if there is one. */
  @Override
  public IoEventLoop next() {
    IoEventLoop loop = super.next();
    for (int attempt = 1;
        attempt < executors.size() && clock.isLoopBlocked(executors.indexOf(loop));
        attempt++) {
      loop = super.next();
    }
    return loop;
  }
}
