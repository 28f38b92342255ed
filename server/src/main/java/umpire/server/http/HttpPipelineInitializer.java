package umpire.server.http;

import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.HttpServerCodec;
import umpire.engine.spi.EventLoop;
import umpire.server.connection.ConnectionAcceptor;
import umpire.server.limit.AddressRateLimiter;
import umpire.server.limit.AdmissionController;
import umpire.server.metrics.ServerMetrics;

/** Sets up the pipeline of each new connection for HTTP. */
public final class HttpPipelineInitializer {
  private final ConnectionAcceptor acceptor;
  private final Router router;
  private final OriginPolicy originPolicy;
  private final AddressRateLimiter requestLimiter;
  private final AdmissionController admission;
  private final ServerMetrics metrics;

  public HttpPipelineInitializer(
      ConnectionAcceptor acceptor,
      Router router,
      OriginPolicy originPolicy,
      AddressRateLimiter requestLimiter,
      AdmissionController admission,
      ServerMetrics metrics) {
    this.acceptor = acceptor;
    this.router = router;
    this.originPolicy = originPolicy;
    this.requestLimiter = requestLimiter;
    this.admission = admission;
    this.metrics = metrics;
  }

  void initPipeline(SocketChannel channel, EventLoop loop) {
    acceptor
        .acceptChannel(channel)
        .ifPresent(connection -> {
          var handler =
              new HttpConnection(
                  connection, loop, router, originPolicy, requestLimiter, admission, metrics);
          channel.pipeline().addLast("codec", new HttpServerCodec()).addLast("http", handler);
        });
  }
}
