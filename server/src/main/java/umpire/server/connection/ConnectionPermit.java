package umpire.server.connection;

import io.netty.channel.Channel;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.InetAddress;
import umpire.engine.protocol.Refusal;
import umpire.server.limit.ClientAddresses;
import umpire.server.limit.Quota;

/**
 * Counts one connection against the limits of its address and of the server. Only the connection's
 * thread may use it.
 */
public final class ConnectionPermit {
  private final Channel channel;
  private final ConnectionRegistry registry;
  private final Quota addressQuota;
  private final IdleConnections idleConnections;
  private final TrustedProxies trustedProxies;
  private final InetAddress peerAddress;
  private final boolean fromProxy;
  private String addressKey;
  private boolean holdsAddressQuota;

  ConnectionPermit(
      SocketChannel channel,
      ConnectionRegistry registry,
      Quota addressQuota,
      IdleConnections idleConnections,
      TrustedProxies trustedProxies) {
    this.idleConnections = idleConnections;
    this.channel = channel;
    this.registry = registry;
    this.addressQuota = addressQuota;
    this.trustedProxies = trustedProxies;
    peerAddress = channel.remoteAddress().getAddress();
    fromProxy = trustedProxies.isTrusted(peerAddress);
    addressKey = ClientAddresses.toKey(peerAddress);
  }

  /**
   * Returns the address key of the client that sent a request with {@code headers}. A trusted
   * proxy's connection counts against that client until its next request.
   *
   * @throws Refusal {@code RATE_LIMITED} if that client has too many connections
   */
  public String assignToClient(HttpHeaders headers) {
    if (fromProxy) {
      String clientKey = ClientAddresses.toKey(trustedProxies.resolveClient(peerAddress, headers));
      releaseAddressQuota();
      registry.reassignChannel(addressKey, clientKey, channel);
      addressKey = clientKey;
      Refusal.throwUnless(
          tryAcquireAddressQuota(), Refusal.RATE_LIMITED, "too many connections from your address");
    } else {
      trustedProxies.warnIfProxy(peerAddress, headers);
    }
    return addressKey;
  }

  /**
   * Sets whether the connection is waiting for a request, and so may be closed to admit another.
   */
  public void setIdle(boolean idle) {
    if (idle) {
      idleConnections.addChannel(addressKey, channel);
    } else {
      idleConnections.removeChannel(channel);
    }
  }

  /** Returns whether the connection is within the limits. A proxy has no limit of its own. */
  boolean tryAcquire() {
    return (fromProxy || tryAcquireAddressQuota()) && registry.tryRegister(addressKey, channel);
  }

  String getAddressKey() {
    return addressKey;
  }

  void release() {
    setIdle(false);
    releaseAddressQuota();
    registry.unregisterChannel(addressKey, channel);
  }

  private boolean tryAcquireAddressQuota() {
    holdsAddressQuota =
        addressQuota.tryAcquire(addressKey, 1, () -> idleConnections.closeOldest(addressKey));
    return holdsAddressQuota;
  }

  private void releaseAddressQuota() {
    if (holdsAddressQuota) {
      addressQuota.release(addressKey, 1);
    }
    holdsAddressQuota = false;
  }
}
