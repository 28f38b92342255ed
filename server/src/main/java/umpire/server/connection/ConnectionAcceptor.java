package umpire.server.connection;

import io.netty.channel.socket.SocketChannel;
import java.util.Optional;
import umpire.server.limit.Quotas;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/** Applies the connection limits to each new channel. */
public final class ConnectionAcceptor {
  private final ConnectionRegistry registry;
  private final Quotas quotas;
  private final IdleConnections idleConnections = new IdleConnections();
  private final long reclaimThreshold;
  private final TrustedProxies trustedProxies;
  private final ServerMetrics metrics;

  /**
   * Creates an acceptor that closes an idle connection for each new one from {@code
   * reclaimThreshold} connections on.
   */
  public ConnectionAcceptor(
      ConnectionRegistry registry,
      Quotas quotas,
      long reclaimThreshold,
      TrustedProxies trustedProxies,
      ServerMetrics metrics) {
    this.reclaimThreshold = reclaimThreshold;
    this.registry = registry;
    this.quotas = quotas;
    this.trustedProxies = trustedProxies;
    this.metrics = metrics;
  }

  /**
   * Registers {@code channel} and puts a {@link BacklogTracker} first in its pipeline.
   *
   * @return empty if a limit is reached, in which case the channel is closed
   */
  @SuppressWarnings("FutureReturnValueIgnored") // A failure to close needs no handling.
  public Optional<Connection> acceptChannel(SocketChannel channel) {
    if (registry.getConnectionCount() >= reclaimThreshold) {
      idleConnections.closeOldest();
    }
    var permit =
        new ConnectionPermit(
            channel, registry, quotas.connectionsByAddress, idleConnections, trustedProxies);
    channel.closeFuture().addListener(_ -> permit.release());
    if (!permit.tryAcquire()) {
      metrics.recordDrop(DropReason.FULL);
      channel.close();
      return Optional.empty();
    }
    permit.setIdle(true);
    var backlog = new BacklogTracker(channel, permit, quotas.queuedBytesByAddress, metrics);
    channel.pipeline().addFirst("backlog", backlog);
    return Optional.of(new Connection(channel, permit, backlog));
  }
}
