package umpire.server.http;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import umpire.engine.spi.EventLoop;

/** Owns the server's event loops and its listening socket. */
public final class NettyServer implements AutoCloseable {
  private static final long SHUTDOWN_TIMEOUT_SECONDS = 5;

  /** Has its own thread, so that a blocked event loop doesn't stop new connections. */
  private final EventLoopGroup acceptorGroup =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("umpire-acceptor"), WorkerGroup.createIoHandlerFactory());

  private final WorkerGroup workerGroup;
  private @Nullable Channel serverChannel;

  /**
   * Starts the event loops. {@code loopFactory} adds a clock and timers to each of Netty's threads.
   */
  public NettyServer(Function<EventExecutor, EventLoop> loopFactory) {
    workerGroup = new WorkerGroup(loopFactory);
  }

  /**
   * Throws unless {@code address} can be bound now. It lets a start fail early, although the port
   * opens only when the server can answer.
   */
  public static void requireBindable(InetSocketAddress address) throws IOException {
    try (var socket = new ServerSocket()) {
      socket.bind(address);
    } catch (IOException e) {
      throw createBindError(address, e);
    }
  }

  public List<EventLoop> getEventLoops() {
    return workerGroup.getClock().getLoops();
  }

  /** Makes the loops' active time freeze during stalls, until {@link #close}. */
  public void startActiveClock() {
    workerGroup.getClock().start();
  }

  /**
   * Opens the port of {@code address}.
   *
   * @param initializerFactory is called with the port's number, before the first connection is
   *     accepted
   * @return the port's number, which the system selects if that of {@code address} is 0
   */
  public int startAccepting(
      InetSocketAddress address, IntFunction<HttpPipelineInitializer> initializerFactory)
      throws IOException {
    var initializer = new CompletableFuture<HttpPipelineInitializer>();
    ChannelFuture bindResult =
        new ServerBootstrap()
            .group(acceptorGroup, workerGroup)
            .channel(
                Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
            .option(ChannelOption.AUTO_READ, false)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    initializer
                        .join()
                        .initPipeline(channel, workerGroup.getLoop(channel.eventLoop()));
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bindResult.isSuccess()) {
      throw createBindError(address, bindResult.cause());
    }
    serverChannel = bindResult.channel();
    int port = ((InetSocketAddress) serverChannel.localAddress()).getPort();
    initializer.complete(initializerFactory.apply(port));
    serverChannel.config().setAutoRead(true);
    return port;
  }

  /** Closes the listening socket, if there is one. Open connections are not affected. */
  public void stopAccepting() {
    if (serverChannel != null) {
      serverChannel.close().awaitUninterruptibly();
    }
  }

  /** Closes every connection, and stops the event loops. It abandons a loop that is blocked. */
  @Override
  public void close() {
    workerGroup.getClock().stop();
    for (EventLoopGroup group : List.of(acceptorGroup, workerGroup)) {
      group
          .shutdownGracefully(0, SHUTDOWN_TIMEOUT_SECONDS, TimeUnit.SECONDS)
          .awaitUninterruptibly(SHUTDOWN_TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }
  }

  private static IOException createBindError(InetSocketAddress address, Throwable cause) {
    String causeMessage = String.valueOf(cause.getMessage());
    return new IOException(
        "can't listen on "
            + NetUtil.toSocketAddressString(address)
            + ": "
            + causeMessage.substring(causeMessage.lastIndexOf(':') + 1).strip()
            + "; try another --port or --host",
        cause);
  }
}
