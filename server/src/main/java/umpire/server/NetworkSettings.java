package umpire.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import umpire.server.connection.TrustedProxies;

/**
 * Where a server listens, and which origins and proxies it trusts.
 *
 * @param publicUrl ends with a slash
 */
record NetworkSettings(
    InetSocketAddress bindAddress,
    Optional<URI> publicUrl,
    Set<String> allowedOrigins,
    TrustedProxies trustedProxies) {

  NetworkSettings withPort(int port) {
    return new NetworkSettings(
        new InetSocketAddress(bindAddress.getAddress(), port),
        publicUrl,
        allowedOrigins,
        trustedProxies);
  }

  /** Returns the prefix of every path. It starts and ends with a slash. */
  String getBasePath() {
    return publicUrl.map(URI::getRawPath).orElse("/");
  }

  URI getLocalUrl() {
    return createHomeUrl(Urls.toLocalAddress(bindAddress.getAddress()));
  }

  Optional<URI> findShareUrl() {
    return publicUrl.or(
        () -> Urls.findExternalAddress(bindAddress.getAddress()).map(this::createHomeUrl));
  }

  private URI createHomeUrl(InetAddress host) {
    return Urls.createHttpUrl(host, bindAddress.getPort(), getBasePath());
  }
}
